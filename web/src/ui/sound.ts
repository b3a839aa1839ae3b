import { backend } from "../backend";
import { Stored, useStored } from "./storage";

const CHANNEL_MS = 60;

/** The player's sound settings. A change to them is stored. */
export const sound = useStored(new Stored("sound", { muted: false, volume: 0.3 })).value;

const buffers = new Map<string, Promise<AudioBuffer | undefined>>();
const playing = new Set<GainNode>();
let context: AudioContext | undefined;
let waiting: { game: string; name: string; priority: number } | undefined;

/** Fetches and decodes one of a game's sounds. A sound that fails is silent, and is fetched again next time. */
export function preloadSound(game: string, name: string): Promise<AudioBuffer | undefined> {
  const key = `${game}/${name}`;
  const decode = async () =>
    new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await backend.asset(game, name));
  const buffer = buffers.get(key) ?? decode().catch(() => void buffers.delete(key));
  buffers.set(key, buffer);
  return buffer;
}

function balance(): void {
  for (const { gain } of playing) gain.value = sound.volume * playing.size ** -0.3;
}

/** Plays one of a game's sounds, unless sound is muted. */
export async function playAsset(game: string, name: string): Promise<void> {
  // A browser allows no sound until the page has been clicked.
  if (sound.muted || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  const buffer = await preloadSound(game, name);
  if (context.state !== "running")
    await Promise.race([context.resume(), new Promise((done) => setTimeout(done, 100))]);
  if (!buffer || context.state !== "running") return;
  const [source, gain] = [new AudioBufferSourceNode(context, { buffer }), new GainNode(context)];
  source.connect(gain).connect(context.destination);
  source.onended = () => playing.delete(gain) && balance();
  playing.add(gain);
  balance();
  source.start();
}

/** Plays only the sound with the highest priority, of those asked for within a moment of each other. */
export function playByPriority(game: string, name: string, priority: number): void {
  if (!waiting) {
    setTimeout(() => {
      if (waiting) playAsset(waiting.game, waiting.name);
      waiting = undefined;
    }, CHANNEL_MS);
  }
  if (!waiting || priority > waiting.priority) waiting = { game, name, priority };
}

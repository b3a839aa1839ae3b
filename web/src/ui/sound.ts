import { reactive, watch } from "vue";
import { Stored } from "./storage";

const CHANNEL_MS = 60;

const stored = new Stored("sound", { muted: false, volume: 0.3 });
export const sound = reactive(stored.read());
watch(sound, () => stored.write(sound));

const buffers = new Map<string, Promise<AudioBuffer | undefined>>();
const playing = new Set<GainNode>();
let context: AudioContext | undefined;
let waiting: { url: string; priority: number } | undefined;

/** Fetches a sound ahead of need. One that cannot be had is silent, and is tried again next time. */
export function load(url: string): Promise<AudioBuffer | undefined> {
  const decode = async () =>
    new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await (await fetch(url)).arrayBuffer());
  const buffer = buffers.get(url) ?? decode().catch(() => void buffers.delete(url));
  buffers.set(url, buffer);
  return buffer;
}

function balance(): void {
  for (const { gain } of playing) gain.value = sound.volume * playing.size ** -0.3;
}

export async function play(url: string): Promise<void> {
  // A browser allows no sound until the page has been clicked.
  if (sound.muted || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  const buffer = await load(url);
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

/** Of those asked for within a moment of each other, plays the one with the highest priority. */
export function playOne(url: string, priority: number): void {
  if (!waiting) {
    setTimeout(() => {
      if (waiting) play(waiting.url);
      waiting = undefined;
    }, CHANNEL_MS);
  }
  if (!waiting || priority > waiting.priority) waiting = { url, priority };
}

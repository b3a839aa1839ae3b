import { computed, ref } from "vue";
import { sound } from "../ui/sound";
import { Stored } from "../ui/storage";

// The chime is a rising fourth. The notes are in hertz, and the times in seconds.
const NOTES = [659.25, 880];
const STEP = 0.14;
const RING = 0.9;

const stored = new Stored<boolean | null>("chime", null);
const choice = ref(stored.read());
let context: AudioContext | undefined;

/** Whether the chime is on. Until the player chooses, it is on unless the games' sounds are muted. */
export const chimeOn = computed({
  get: () => choice.value ?? !sound.muted,
  set(on) {
    choice.value = on;
    stored.write(on);
    chime();
  },
});

/** Plays the turn chime, if it is on. */
export function chime(): void {
  // A browser allows no sound until the page has been clicked.
  if (!chimeOn.value || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
  for (const [index, frequency] of NOTES.entries()) {
    const start = context.currentTime + 0.02 + index * STEP;
    const [tone, level] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.16, start + 0.01);
    level.gain.exponentialRampToValueAtTime(0.0001, start + RING);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING);
  }
}

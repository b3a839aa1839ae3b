import { playAsset, playByPriority, preloadSound } from "../../ui/sound";

const GAME = "skirmish";

export type Cue = "summon" | "walk" | "swing" | "impact" | "hurt" | "death";
const CUES: Cue[] = ["summon", "walk", "swing", "impact", "hurt", "death"];
// When these two sounds coincide, only the one with the higher priority plays.
const PRIORITIES: Record<string, number> = { click: 0, select: 2 };

/** Plays one of the game's sounds. With a cue, `name` is a card's voice. */
export function playSound(name: string, cue?: Cue): void {
  const file = cue ? `${name}.${cue}.wav` : `${name}.wav`;
  if (name in PRIORITIES) playByPriority(GAME, file, PRIORITIES[name]);
  else playAsset(GAME, file);
}

export function preloadUnitSounds(voice: string): void {
  for (const cue of CUES) preloadSound(GAME, `${voice}.${cue}.wav`);
}

import { load, play, playOne } from "../../ui/sound";

const asset = (name: string) => `/api/games/skirmish/assets/${encodeURIComponent(name)}`;

export const pictureOf = (card: string) => asset(`${card}.svg`);

export const loadPictures = (cards: string[]) =>
  Promise.all(cards.map((card) => Object.assign(new Image(), { src: pictureOf(card) }).decode()));

export type Cue = "summon" | "walk" | "swing" | "impact" | "hurt" | "death";
const CUES: Cue[] = ["summon", "walk", "swing", "impact", "hurt", "death"];
// These two share a channel.
const PRIORITIES: Record<string, number> = { click: 0, select: 2 };

export function hear(name: string, cue?: Cue): void {
  const url = asset(cue ? `${name}.${cue}.wav` : `${name}.wav`);
  if (name in PRIORITIES) playOne(url, PRIORITIES[name]);
  else play(url);
}

export function prepareVoice(card: string): void {
  for (const cue of CUES) load(asset(`${card}.${cue}.wav`));
}

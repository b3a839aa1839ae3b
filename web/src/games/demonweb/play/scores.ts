import type { Score } from "../../../backend/wire";

export const SCORE_ROWS: [keyof Score, string][] = [
  ["sites", "Sites"],
  ["totalControl", "Total control"],
  ["trophies", "Trophies"],
  ["deck", "Deck"],
  ["innerCircle", "Inner circle"],
  ["tokens", "Collected"],
  ["total", "Total"],
];

export const TIERS = { presence: "A troop on each", control: "Control", totalControl: "Total control" };

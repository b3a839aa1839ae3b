import type { Score } from "../../wire";

export const SCORE_ROWS: [keyof Score, string][] = [
  ["sites", "Sites controlled"],
  ["totalControl", "Total control"],
  ["trophies", "Trophies"],
  ["deck", "Cards in the deck"],
  ["innerCircle", "Inner circle"],
  ["tokens", "VP collected"],
  ["total", "Total"],
];

export const TIERS = { presence: "A troop on each", control: "Control", totalControl: "Total control" };

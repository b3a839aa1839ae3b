// Browser storage 1 could hold personal bests, tried puzzles and decks. They become the player's items.
import { type TriedPuzzle, updateTried } from "../games/unscramble/triedPuzzles";
import { Stored } from "../ui/storage";
import { hasUnsavedItems, PlayerItems, syncItems } from "./items";

const tried = new Stored<(TriedPuzzle & { code: string })[]>("unscramble.tried", []);
const bests = new Stored<Record<string, Record<string, { value: number; table: string }>>>(
  "unscramble.bests",
  {},
);
const decks = new Stored<{ id: string }[]>("skirmish.decks", []);

export async function adoptItems(): Promise<void> {
  const bestItems = new PlayerItems("unscramble.bests");
  for (const [at, [kind, best]] of Object.entries(bests.read()).entries())
    for (const [measure, result] of Object.entries(best))
      bestItems.set(`${at}.${measure}.${result.table}`, { kind, measure, ...result });
  const deckItems = new PlayerItems("skirmish.decks");
  for (const deck of decks.read()) deckItems.set(deck.id, deck);
  for (const puzzle of tried.read().reverse()) updateTried(puzzle.code, puzzle);
  await syncItems();
  // If the browser's storage is full and the server down, only the old copies would outlast this tab.
  if (hasUnsavedItems()) return;
  for (const stored of [bests, decks, tried]) stored.clear();
}

import { expect, test } from "vitest";
import type { TableSummary } from "../src/backend/wire";
import { captionOf, resultOf } from "../src/hall/tableCaption";

const table = { title: "Harbour", seats: 2, others: [], bots: [], moves: 8, clock: 61_000, openSeats: 0 };

test.each([
  [{ seats: 1 }, ["Harbour", "8 moves in 1:01"]],
  [{ seats: 1, moves: 0 }, ["Harbour", "0 moves"]],
  [{ seats: 1, over: true, helped: true }, ["Harbour", "8 moves in 1:01, with help"]],
  [{}, ["Game", "2 players on this screen"]],
  [{ bots: ["easy"] }, ["Game", "Against the easy bot"]],
  [{ bots: ["easy", "hard", "easy"] }, ["Game", "Against 3 easy and hard bots"]],
  [{ others: ["Ann", "A guest"], bots: ["hard"] }, ["Game", "With Ann, a guest and the hard bot"]],
])("a table with %o is listed as %o", (changes, lines) => {
  const summary = { ...table, ...changes, updated: Date.now() / 1000 } as unknown as TableSummary;
  expect(captionOf(summary, "Game")).toEqual([...lines, "just now"]);
});

test.each([
  [{ result: "lost", winners: [1] }, "Lost"],
  [{ winners: null }, ""],
  [{ winners: [0], seats: 1 }, ""],
  [{ winners: [1] }, "East won"],
  [{ winners: [] }, "Drawn"],
  [{ winners: [0, 1] }, "Drawn"],
  [{ winners: [0, 2], seats: 3 }, "West and Player 3 won"],
])("a table with %o has the result %o", (changes, result) => {
  expect(resultOf({ ...table, ...changes } as unknown as TableSummary, ["West", "East"])).toBe(result);
});

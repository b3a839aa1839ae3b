import { expect, test } from "vitest";
import type { TableSummary } from "../src/backend/wire";
import { companyOf, offerText, progressOf, resultOf } from "../src/hall/tableCaption";

const table = {
  seats: 2,
  others: [],
  bots: [],
  gone: [],
  moves: 8,
  clock: 61_000,
  openSeats: 0,
  credited: true,
};
const summary = (changes: object) =>
  ({ ...table, ...changes, updated: Date.now() / 1000 }) as unknown as TableSummary;

test.each([
  [{ seats: 1 }, ["8 moves in 1:01 · just now"]],
  [{ seats: 1, moves: 0, progress: { text: "3 of 9" } }, ["3 of 9", "0 moves · just now"]],
  [{ seats: 1, over: true, helped: true }, ["8 moves in 1:01, with help · just now"]],
  [{ progress: { text: "Round 2" } }, ["Round 2", "Game · just now"]],
])("a table with %o has the progress %o", (changes, lines) => {
  expect(progressOf(summary(changes), "Game")).toEqual(lines);
});

test.each([
  [{}, "2 players on this screen"],
  [{ bots: ["easy"] }, "Against the easy bot"],
  [{ bots: ["easy", "hard", "easy"] }, "Against 3 easy and hard bots"],
  [{ others: ["Ann", "A guest"], bots: ["hard"] }, "With Ann, a guest and the hard bot"],
  [{ gone: ["Bo"], openSeats: 1 }, "With Bo, who left"],
])("a table with %o has the company %o", (changes, company) => {
  expect(companyOf(summary(changes))).toBe(company);
});

test.each([
  [{ offer: "received", others: ["Bo"], isRematch: true }, "Bo offers a rematch"],
  [{ offer: "received", others: ["Bo", "Cy"] }, "You are offered a game with Bo and Cy"],
  [{ offer: "sent", others: ["A guest"] }, "You offered a guest a game"],
  [{ offer: "declined", gone: ["bo"], isRematch: true }, "bo declined the rematch"],
])("an offer with %o reads %o", (changes, text) => {
  expect(offerText(summary(changes))).toBe(text);
});

test.each([
  [{ result: "lost", winners: [1] }, "Lost"],
  [{ over: true, winners: [0], credited: false }, "Not counted"],
  [{ winners: null }, ""],
  [{ winners: [0], seats: 1 }, ""],
  [{ winners: [1] }, "East won"],
  [{ winners: [] }, "Drawn"],
  [{ winners: [0, 1] }, "Drawn"],
  [{ winners: [0, 2], seats: 3 }, "West and Player 3 won"],
])("a table with %o has the result %o", (changes, result) => {
  expect(resultOf({ ...table, ...changes } as unknown as TableSummary, ["West", "East"])).toBe(result);
});

import { expect, test } from "vitest";
import { nextInDirection } from "../src/games/demonweb/board/arrows";

const HERE = { x: 0, y: 0 };
const POINTS = [HERE, { x: 30, y: 50 }, { x: 90, y: 0 }, { x: 200, y: 0 }];

test("an arrow leads to the nearest point straight ahead, before one to the side", () => {
  expect(["ArrowRight", "ArrowDown"].map((key) => nextInDirection(key, HERE, POINTS))).toEqual([2, 1]);
});

test("it leads nowhere past the last point, and other keys lead nowhere", () => {
  expect(["ArrowLeft", "ArrowUp", "a"].map((key) => nextInDirection(key, HERE, POINTS))).toEqual([
    -1, -1, -1,
  ]);
});

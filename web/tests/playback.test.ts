import { expect, test } from "vitest";
import type { AnchorDisplay, UnscrambleDisplay } from "../src/backend/wire";
import { nextPivot } from "../src/games/unscramble/board/pivots";
import { Playback } from "../src/games/unscramble/board/playback";
import { BoardIndex, type Turn, turned } from "../src/games/unscramble/board/tiles";
import type { Request } from "../src/table/progress";

function anchor(id: string, cells: number[], x = 0, y = 0): AnchorDisplay {
  return { id, cells, x, y, steps: 2, clockwise: `${id} cw`, counterClockwise: `${id} ccw` };
}

const index = new BoardIndex({
  cells: [..."abcd"].map((key) => ({ key, x: 0, y: 0 })),
  operators: [{ anchors: [anchor("left", [0, 1, 2]), anchor("right", [1, 3, 2])] }],
  look: { animationMs: 100, shuffleMs: 500 },
} as UnscrambleDisplay);

const play = (action: string): Request => ({ id: action, type: "play", action });
const after = (...actions: string[]) =>
  actions.reduce((tiles, action) => turned(tiles, index.turnOf(action) as Turn), index.solved);
const queued = ({ motions }: Playback) =>
  motions.map(({ turn }) => turn && `${turn.anchor.id} ${turn.direction}`);

test("a turn plays once, however often the server is heard from", () => {
  const playback = new Playback(index, index.solved);
  const [first, second] = [play("left cw"), play("right ccw")];
  playback.follow(index.solved, [first]);
  playback.follow(index.solved, [first, second]);
  playback.follow(after("left cw"), [second]);
  playback.follow(after("left cw", "right ccw"), []);
  expect(queued(playback)).toEqual(["left 1", "right -1"]);
});

test("a refused turn swings back", () => {
  const playback = new Playback(index, index.solved);
  playback.follow(index.solved, [play("left cw")]);
  playback.follow(index.solved, []);
  expect(queued(playback)).toEqual(["left 1", "left -1"]);
});

test("a turn behind an undo waits for it", () => {
  const playback = new Playback(index, after("left cw"));
  const next = play("right cw");
  playback.follow(after("left cw"), [{ id: "undo", type: "undo" }, next]);
  expect(queued(playback)).toEqual([]);
  playback.follow(index.solved, [next]);
  expect(queued(playback)).toEqual(["left -1", "right 1"]);
});

test("a change that no one turn explains is a glide", () => {
  const playback = new Playback(index, after("left cw", "right cw"));
  playback.follow(index.solved, []);
  expect(queued(playback)).toEqual([undefined]);
  playback.advance(500);
  expect(playback.tiles).toEqual(index.solved);
});

test("a click cuts the opening shuffle short", () => {
  const playback = new Playback(index, after("left cw"));
  playback.open();
  playback.follow(after("left cw"), [play("right cw")]);
  expect([playback.tiles, queued(playback)]).toEqual([after("left cw"), ["right 1"]]);
});

test("arrow keys stop at the edge and hold their column", () => {
  const pivots = [anchor("a", [], 0, 0), anchor("b", [], 2, 0), anchor("c", [], 1, 1), anchor("d", [], 0, 2)];
  const go = (from: number, x: number, y: number) => nextPivot(pivots, pivots[from], { x, y }, 0).id;
  expect([go(0, 1, 0), go(1, 1, 0), go(0, 0, 1), go(2, 0, 1), go(3, 0, 1), go(2, 0, -1)].join("")).toBe(
    "bbcdda",
  );
});

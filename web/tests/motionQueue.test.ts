import { expect, test } from "vitest";
import type { AnchorDisplay, UnscrambleDisplay } from "../src/backend/wire";
import { MotionQueue } from "../src/games/unscramble/board/motionQueue";
import { nextPivot } from "../src/games/unscramble/board/pivots";
import { BoardIndex, type Turn, turned } from "../src/games/unscramble/board/tiles";
import type { PendingChange } from "../src/table/savedProgress";

function anchor(id: string, cells: number[], x = 0, y = 0): AnchorDisplay {
  return { id, cells, x, y, steps: 2, clockwise: `${id} cw`, counterClockwise: `${id} ccw` };
}

const index = new BoardIndex({
  cells: [..."abcd"].map((key) => ({ key, x: 0, y: 0 })),
  operators: [{ anchors: [anchor("left", [0, 1, 2]), anchor("right", [1, 3, 2])] }],
  look: { animationMs: 100, shuffleMs: 500 },
} as UnscrambleDisplay);

const play = (action: string): PendingChange => ({ id: action, type: "play", action });
const after = (...actions: string[]) =>
  actions.reduce((tiles, action) => turned(tiles, index.turnOf(action) as Turn), index.solved);
const queued = ({ motions }: MotionQueue) =>
  motions.map(({ turn }) => turn && `${turn.anchor.id} ${turn.direction}`);

test("a turn plays once, however often the server is heard from", () => {
  const motionQueue = new MotionQueue(index, index.solved);
  const [first, second] = [play("left cw"), play("right ccw")];
  motionQueue.follow(index.solved, [first]);
  motionQueue.follow(index.solved, [first, second]);
  motionQueue.follow(after("left cw"), [second]);
  motionQueue.follow(after("left cw", "right ccw"), []);
  expect(queued(motionQueue)).toEqual(["left 1", "right -1"]);
});

test("a refused turn swings back", () => {
  const motionQueue = new MotionQueue(index, index.solved);
  motionQueue.follow(index.solved, [play("left cw")]);
  motionQueue.follow(index.solved, []);
  expect(queued(motionQueue)).toEqual(["left 1", "left -1"]);
});

test("a turn behind an undo waits for it", () => {
  const motionQueue = new MotionQueue(index, after("left cw"));
  const next = play("right cw");
  motionQueue.follow(after("left cw"), [{ id: "undo", type: "undo" }, next]);
  expect(queued(motionQueue)).toEqual([]);
  motionQueue.follow(index.solved, [next]);
  expect(queued(motionQueue)).toEqual(["left -1", "right 1"]);
});

test("a change that no one turn explains is a glide", () => {
  const motionQueue = new MotionQueue(index, after("left cw", "right cw"));
  motionQueue.follow(index.solved, []);
  expect(queued(motionQueue)).toEqual([undefined]);
  motionQueue.advance(500);
  expect(motionQueue.tiles).toEqual(index.solved);
});

test("a click cuts the opening shuffle short", () => {
  const motionQueue = new MotionQueue(index, after("left cw"));
  motionQueue.queueOpeningShuffle();
  motionQueue.follow(after("left cw"), [play("right cw")]);
  expect([motionQueue.tiles, queued(motionQueue)]).toEqual([after("left cw"), ["right 1"]]);
});

test("arrow keys stop at the edge and hold their column", () => {
  const pivots = [anchor("a", [], 0, 0), anchor("b", [], 2, 0), anchor("c", [], 1, 1), anchor("d", [], 0, 2)];
  const go = (from: number, x: number, y: number) => nextPivot(pivots, pivots[from], { x, y }, 0).id;
  expect([go(0, 1, 0), go(1, 1, 0), go(0, 0, 1), go(2, 0, 1), go(3, 0, 1), go(2, 0, -1)].join("")).toBe(
    "bbcdda",
  );
});

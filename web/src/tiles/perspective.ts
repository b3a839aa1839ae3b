import { ref } from "vue";
import type { Kit, Point } from "../backend/wire";

export type Cell = readonly number[];

export const cellKey = ([x, y]: Cell) => `${x},${y}`;

/** The vertex shader's projection and its inverse, in the stage's pixels, from the numbers in the kit. */
export class Perspective {
  /** How many times taller than the stage its picture is shown. Points here are those of the picture. */
  readonly stretch = ref(1);

  constructor(private readonly kit: Kit) {}

  project([x, y]: Cell): Point {
    const { flat, tilt, stage } = this.kit;
    const [across, up] = [x * flat[0] + flat[2], y * flat[1] + flat[3]];
    const w = 1 + up * tilt[0];
    return { x: stage[0] / 2 + across / w, y: (stage[1] / 2 - (up * tilt[1]) / w) * this.stretch.value };
  }

  tileWidth(row: number): number {
    return this.project([1, row]).x - this.project([0, row]).x;
  }

  /** The cell at a point, or the one that is `lower` tiles below it. */
  pick(point: Point, lower = 0): Cell | undefined {
    const { flat, tilt, stage, board } = this.kit;
    const [u, v] = [point.x - stage[0] / 2, stage[1] / 2 - point.y / this.stretch.value];
    if (tilt[1] - v * tilt[0] <= 0) return undefined;
    const up = v / (tilt[1] - v * tilt[0]);
    const cell = [(u * (1 + up * tilt[0]) - flat[2]) / flat[0], (up - flat[3]) / flat[1] - lower].map((at) =>
      Math.floor(at + 0.5),
    );
    return cell.every((at, axis) => at >= 0 && at < board[axis]) ? cell : undefined;
  }

  /** The cell whose unit could be tall enough to reach the point. */
  pickBelow(point: Point): Cell | undefined {
    return this.pick(point, this.kit.headroom);
  }

  /** The occupied cell that a click means: the one under it, or else one just below. */
  pickUnit(point: Point, occupied: (cell: Cell) => boolean): Cell | undefined {
    return [this.pick(point), this.pickBelow(point)].find((cell) => cell && occupied(cell));
  }
}

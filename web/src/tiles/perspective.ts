import { shallowRef } from "vue";
import type { Extent, Kit, Point } from "../backend/wire";

export type Cell = readonly number[];

export const cellKey = ([x, y]: Cell) => `${x},${y}`;

/** The size of the stage, and the vertex shader's numbers that put the board on it. */
export interface Projection {
  stage: number[];
  flat: number[];
  shear: number[];
  tilt: number[];
}

export const tiltedProjection = ({ stage, flat, tilt }: Kit): Projection => ({
  stage,
  flat,
  tilt,
  shear: [0, 0],
});

/** The board seen from above, filling the stage. A `turn` of 1 puts its first column at the bottom, and -1 at the top. */
export function flatProjection(
  [columns, rows]: number[],
  { width, height }: Extent,
  turn: number,
): Projection {
  const [x, y] = [(columns - 1) / 2, (rows - 1) / 2];
  const tilt = [0, 1];
  if (!turn) {
    const flat = [width, height, -x * width, -y * height];
    return { stage: [columns * width, rows * height], flat, shear: [0, 0], tilt };
  }
  const flat = [0, 0, turn * y * width, -turn * x * height];
  return { stage: [rows * width, columns * height], flat, shear: [-turn * width, turn * height], tilt };
}

/** The vertex shader's projection and its inverse, in the stage's pixels. */
export class Perspective {
  readonly projection;

  constructor(private readonly kit: Kit) {
    this.projection = shallowRef(tiltedProjection(kit));
  }

  get isFlat(): boolean {
    return !this.projection.value.tilt[0];
  }

  project([x, y]: Cell): Point {
    const { flat, shear, tilt, stage } = this.projection.value;
    const [across, up] = [x * flat[0] + y * shear[0] + flat[2], y * flat[1] + x * shear[1] + flat[3]];
    const w = 1 + up * tilt[0];
    return { x: stage[0] / 2 + across / w, y: stage[1] / 2 - (up * tilt[1]) / w };
  }

  /** The step on the board that goes that far right and up on the screen. */
  stepOf([right, up]: Cell): Cell {
    const { shear } = this.projection.value;
    return shear[0] ? [up * Math.sign(shear[1]), right * Math.sign(shear[0])] : [right, up];
  }

  /** The width and height of a cell, through its middle. */
  sizeOf([x, y]: Cell): Extent {
    const span = (way: Cell) => {
      const [dx, dy] = this.stepOf(way);
      const [start, end] = [-0.5, 0.5].map((by) => this.project([x + by * dx, y + by * dy]));
      return { x: end.x - start.x, y: start.y - end.y };
    };
    return { width: span([1, 0]).x, height: span([0, 1]).y };
  }

  /** The cell at a point, or the one that is `lower` tiles below it. */
  pick(point: Point, lower = 0): Cell | undefined {
    const { flat, shear, tilt, stage } = this.projection.value;
    const [u, v] = [point.x - stage[0] / 2, stage[1] / 2 - point.y];
    if (tilt[1] - v * tilt[0] <= 0) return undefined;
    const up = v / (tilt[1] - v * tilt[0]);
    const [a, b] = [u * (1 + up * tilt[0]) - flat[2], up - flat[3]];
    const exact = shear[0] ? [b / shear[1], a / shear[0]] : [a / flat[0], b / flat[1] - lower];
    const cell = exact.map((at) => Math.floor(at + 0.5));
    return cell.every((at, axis) => at >= 0 && at < this.kit.board[axis]) ? cell : undefined;
  }

  /** The cell whose unit could be tall enough to reach the point. On a flat board, units keep to their cells. */
  pickBelow(point: Point): Cell | undefined {
    return this.pick(point, this.isFlat ? 0 : this.kit.headroom);
  }

  /** The occupied cell that a click means: the one under it, or else one just below. */
  pickUnit(point: Point, occupied: (cell: Cell) => boolean): Cell | undefined {
    return [this.pick(point), this.pickBelow(point)].find((cell) => cell && occupied(cell));
  }
}

import type { Extent, Point, UnscrambleDisplay } from "../../wire";
import { clamp } from "../hex";

// A panorama on a small board would leave the tiles tiny, so its far ends are not shown.
const WIDEST_FRAME = 2;
const LARGEST_TILE_PX = 110;

/** Maps board points, in tile sizes from the middle, to CSS pixels in the viewport. */
export class Camera {
  /** The part of the picture that is shown. */
  readonly frame: Extent;
  viewport: Extent = { width: 1, height: 1 };
  zoom = 1;
  /** The board point at the middle of the viewport. */
  private focus: Point = { x: 0, y: 0 };

  constructor(private readonly display: UnscrambleDisplay) {
    const { frame, board } = display;
    this.frame = {
      width: Math.min(frame.width, WIDEST_FRAME * board.width),
      height: Math.min(frame.height, WIDEST_FRAME * board.height),
    };
  }

  /** The frame holds the padded board, so a size at which it fits suits both the picture and the screen. */
  private get fittedSize(): number {
    const margins = 2 * this.display.look.screenMarginPx;
    const { viewport, frame } = this;
    return Math.max(
      0.1,
      Math.min((viewport.width - margins) / frame.width, (viewport.height - margins) / frame.height),
    );
  }

  get tileSize(): number {
    return this.fittedSize * this.zoom;
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.viewport.width / 2 + (x - this.focus.x) * this.tileSize,
      y: this.viewport.height / 2 + (y - this.focus.y) * this.tileSize,
    };
  }

  toBoard({ x, y }: Point): Point {
    return {
      x: this.focus.x + (x - this.viewport.width / 2) / this.tileSize,
      y: this.focus.y + (y - this.viewport.height / 2) / this.tileSize,
    };
  }

  resize(viewport: Extent): void {
    this.viewport = viewport;
    this.zoomBy(1);
  }

  /** Keeps the screen point `about` still. */
  zoomBy(factor: number, about = this.toScreen(this.focus)): void {
    const held = this.toBoard(about);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, LARGEST_TILE_PX / this.fittedSize));
    const drifted = this.toScreen(held);
    this.panBy({ x: about.x - drifted.x, y: about.y - drifted.y });
  }

  panBy({ x, y }: Point): void {
    const size = this.tileSize;
    const slack = (frame: number, viewport: number) => Math.max(0, (frame - viewport / size) / 2);
    const slackX = slack(this.frame.width, this.viewport.width);
    const slackY = slack(this.frame.height, this.viewport.height);
    this.focus = {
      x: clamp(this.focus.x - x / size, -slackX, slackX),
      y: clamp(this.focus.y - y / size, -slackY, slackY),
    };
  }

  /** Pans just far enough to show a pivot and its tiles. */
  bringIntoView(pivot: Point): void {
    const { x, y } = this.toScreen(pivot);
    const shift = (at: number, length: number) => {
      const room = Math.min(3 * this.tileSize, length / 2);
      return clamp(at, room, length - room) - at;
    };
    this.panBy({ x: shift(x, this.viewport.width), y: shift(y, this.viewport.height) });
  }
}

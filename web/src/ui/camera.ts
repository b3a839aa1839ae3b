import type { Extent, Point } from "../backend/wire";
import { clamp, distance } from "./geometry";

/** Maps board points, measured from the middle of a frame, to CSS pixels in the viewport. */
export class Camera {
  viewport: Extent = { width: 1, height: 1 };
  zoom = 1;
  /** The board point at the middle of the viewport. */
  private focus: Point = { x: 0, y: 0 };

  /** `closest` is the largest scale that zooming reaches. */
  constructor(
    readonly frame: Extent,
    private readonly marginPx: number,
    private readonly closest: number,
  ) {}

  private get fittedScale(): number {
    const margins = 2 * this.marginPx;
    const { viewport, frame } = this;
    return Math.max(
      0.001,
      Math.min((viewport.width - margins) / frame.width, (viewport.height - margins) / frame.height),
    );
  }

  /** Pixels for one unit of the board. */
  get scale(): number {
    return this.fittedScale * this.zoom;
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.viewport.width / 2 + (x - this.focus.x) * this.scale,
      y: this.viewport.height / 2 + (y - this.focus.y) * this.scale,
    };
  }

  toBoard({ x, y }: Point): Point {
    return {
      x: this.focus.x + (x - this.viewport.width / 2) / this.scale,
      y: this.focus.y + (y - this.viewport.height / 2) / this.scale,
    };
  }

  resize(viewport: Extent): void {
    this.viewport = viewport;
    this.zoomBy(1);
  }

  /** Keeps the screen point `about` still. */
  zoomBy(factor: number, about = this.toScreen(this.focus)): void {
    const held = this.toBoard(about);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, this.closest / this.fittedScale));
    const drifted = this.toScreen(held);
    this.panBy({ x: about.x - drifted.x, y: about.y - drifted.y });
  }

  lookAt(point: Point, scale: number): void {
    this.zoomBy(scale / this.scale);
    this.focus = point;
    this.panBy({ x: 0, y: 0 });
  }

  panBy({ x, y }: Point): void {
    const { scale } = this;
    const slack = (frame: number, viewport: number) => Math.max(0, (frame - viewport / scale) / 2);
    const slackX = slack(this.frame.width, this.viewport.width);
    const slackY = slack(this.frame.height, this.viewport.height);
    this.focus = {
      x: clamp(this.focus.x - x / scale, -slackX, slackX),
      y: clamp(this.focus.y - y / scale, -slackY, slackY),
    };
  }

  /** Follows a finger or the mouse. With an `other` finger down, that is a pinch. */
  carry(from: Point, to: Point, other?: Point): void {
    // The board follows the point midway between two fingers, which moves half as far as either.
    const share = other ? 0.5 : 1;
    this.panBy({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    if (!other) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), middle);
  }

  wheel(event: WheelEvent, at: Point): void {
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad arrives as small wheel steps with Ctrl held.
    this.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 120 : 500)), at);
  }

  /** Pans just far enough to show a point and `reach` units around it. */
  bringIntoView(point: Point, reach: number): void {
    const { x, y } = this.toScreen(point);
    const shift = (at: number, length: number) => {
      const room = Math.min(reach * this.scale, length / 2);
      return clamp(at, room, length - room) - at;
    };
    this.panBy({ x: shift(x, this.viewport.width), y: shift(y, this.viewport.height) });
  }
}

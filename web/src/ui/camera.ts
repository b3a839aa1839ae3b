import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Extent, Point } from "../backend/wire";
import { type Box, clamp } from "./geometry";

type Corners = [[number, number], [number, number]];

/** A board decides for itself whether a press is a tap, a drag or a gesture of its own. */
export interface CameraInput {
  /** Whether the board has accepted a press that is still down. A stray press is not accepted. */
  isPressed(): boolean;
  /** Whether that press has become a pan or a pinch. Until then the board stays still under it. */
  isDragging(): boolean;
  /** The player has panned or zoomed. */
  onMove(event: Event): void;
}

function cornersOf({ x, y, width, height }: Box): Corners {
  return [
    [x, y],
    [x + width, y + height],
  ];
}

function wheelDelta({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  // A pinch on a trackpad arrives as small wheel steps with Ctrl held.
  return -pixels / (ctrlKey ? 120 : 500) / Math.LN2;
}

/** Maps board points to CSS pixels in a viewport. d3-zoom handles the wheel, dragging and pinching. */
export class Camera {
  viewport: Extent = { width: 1, height: 1 };
  private transform = zoomIdentity;
  private host?: Selection<HTMLElement, unknown, null, undefined>;
  private readonly behaviour = zoom<HTMLElement, unknown>().touchable(true).wheelDelta(wheelDelta);
  private readonly keepInFrame = this.behaviour.constrain();

  /** `frame` is the part of the board that can be seen, and `maxScale` is how far zooming goes. */
  constructor(
    public frame: Box,
    private readonly marginPx: number,
    private readonly maxScale: number,
  ) {
    this.showWhole(frame);
  }

  /** Pixels for one unit of the board. */
  get scale(): number {
    return this.transform.k;
  }

  /** 1 when the whole frame is shown, and more when zoomed in. */
  get zoom(): number {
    return this.scale / this.fittedScale;
  }

  /** The board point at the middle of the viewport. */
  get centre(): Point {
    return this.toBoard({ x: this.viewport.width / 2, y: this.viewport.height / 2 });
  }

  private get fittedScale(): number {
    const { viewport, frame } = this;
    const margins = 2 * this.marginPx;
    return Math.max(
      0.001,
      Math.min((viewport.width - margins) / frame.width, (viewport.height - margins) / frame.height),
    );
  }

  private get scaleRange(): [number, number] {
    return [this.fittedScale, Math.max(2 * this.fittedScale, this.maxScale)];
  }

  /** Lets the player pan and zoom over the element, which must be the viewport. */
  attach(element: HTMLElement, input: CameraInput): void {
    this.behaviour
      .filter((event) => event.type === "wheel" || input.isPressed())
      .constrain((...wanted) =>
        input.isPressed() && !input.isDragging() ? this.transform : this.keepInFrame(...wanted),
      )
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (transform === this.transform) return;
        this.transform = transform;
        input.onMove(sourceEvent);
      });
    // A double tap plays moves, so it must not zoom.
    this.host = select(element).call(this.behaviour).on("dblclick.zoom", null);
    this.restartGesture();
  }

  /** Makes a gesture go on from where the fingers are now, however far they moved while the board was still. */
  restartGesture(): void {
    this.host?.call(this.behaviour.transform, this.transform);
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.transform.applyX(x), y: this.transform.applyY(y) };
  }

  toBoard({ x, y }: Point): Point {
    return { x: this.transform.invertX(x), y: this.transform.invertY(y) };
  }

  /** Shows all of a frame, which may be a new one. */
  showWhole(frame: Box): void {
    this.frame = frame;
    this.lookAt({ x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 }, 0);
  }

  /** Keeps the centre and the zoom. */
  resize({ width, height }: Extent): void {
    const { centre, zoom } = this;
    this.viewport = { width, height };
    this.lookAt(centre, zoom * this.fittedScale);
  }

  /** Keeps the board point `about` still on the screen. A factor of 0 shows the whole frame. */
  zoomBy(factor: number, about = this.centre): void {
    this.lookAt(about, this.scale * factor, this.toScreen(about));
  }

  /** Puts a board point at a place on the screen and at that scale, as nearly as the limits allow. */
  lookAt(
    point: Point,
    scale: number,
    place = { x: this.viewport.width / 2, y: this.viewport.height / 2 },
  ): void {
    const [screen, frame] = [cornersOf({ x: 0, y: 0, ...this.viewport }), cornersOf(this.frame)];
    const wanted = zoomIdentity
      .translate(place.x, place.y)
      .scale(clamp(scale, ...this.scaleRange))
      .translate(-point.x, -point.y);
    this.behaviour.extent(screen).translateExtent(frame).scaleExtent(this.scaleRange);
    this.transform = this.keepInFrame(wanted, screen, frame);
    this.restartGesture();
  }

  /** Pans just far enough to show a point and `reach` units around it. */
  bringIntoView(point: Point, reach: number): void {
    const { x, y } = this.toScreen(point);
    const inside = (at: number, length: number) => {
      const room = Math.min(reach * this.scale, length / 2);
      return clamp(at, room, length - room);
    };
    this.lookAt(point, this.scale, { x: inside(x, this.viewport.width), y: inside(y, this.viewport.height) });
  }
}

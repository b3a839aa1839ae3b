import type { AnchorDisplay, Point } from "../../../backend/wire";
import type { Camera, CameraInput } from "../../../ui/camera";
import { directionOf } from "../../../ui/clicks";
import { isDoubleTap } from "../../../ui/doubleTap";
import { clamp, DRAG_PX, distance, pointIn } from "../../../ui/geometry";
import { STEP } from "../hex";
import type { Direction, Turn } from "./tiles";

export interface GestureTarget {
  camera: Camera;
  pivotAt(screen: Point): AnchorDisplay | null;
  pointed(): AnchorDisplay | null;
  /** The turn that a hint or the lesson has marked. */
  marked(): Turn | null;
  point(anchor: AnchorDisplay | null): void;
  twist(anchor: AnchorDisplay, angle: number | null): void;
  /** `startShare` is the share of the turn that a finger has made already. */
  turn(turn: Turn, startShare?: number): void;
  /** The camera has been panned or zoomed. */
  moved(): void;
}

const BUTTON_BITS = [1, 4, 2];
// Closer to the pivot than this, a finger's bearing is mostly noise.
const DEAD_ZONE_PX = 12;
const COMMITTING_ANGLE = Math.PI / 9;
// A press on the marker's dark rim, or just beyond it, is meant for the marker.
const MARKER_SLACK_PX = 4;

/** The radius in pixels of the marker of a hint or the lesson. */
export function markerRadius(tileSize: number): number {
  return clamp(0.3 * tileSize, 15, 24);
}

/** How far from a chosen pivot a twist can start: over its tiles, with room for a finger and room left to pan. */
export function twistReach(tileSize: number): number {
  return clamp(2.6 * tileSize, 60, 95);
}

interface Press {
  start: Point;
  last: Point;
  anchor: AnchorDisplay | null;
  direction: Direction;
  /** Whether the press, as a tap, would play the marked turn. */
  marked: boolean;
  touch: boolean;
  gesture: "tap" | "pan" | "twist" | "pinch";
  angle: number;
}

/**
 * Turns pointer events on the board into turns. A mouse points, then left or right clicks. A finger taps a
 * pivot, then drags round it or taps it again. One tap on a marker plays its turn. The camera pans and zooms
 * while `isDragging` holds.
 */
export class Gestures implements CameraInput {
  private readonly presses = new Map<number, Press>();
  /** The release that last played a marked turn. A double tap's second half must not play another turn there. */
  private markerTap?: PointerEvent;

  constructor(private readonly target: GestureTarget) {}

  down(event: PointerEvent, at: Point): void {
    const touch = event.pointerType !== "mouse";
    const anchor = event.button === 1 ? null : this.pivotAt(at);
    const marker = this.target.marked();
    const onMarker = marker !== null && marker.anchor === anchor;
    // A tap has no direction, so on the marker it takes the marker's.
    const direction = touch && onMarker ? marker.direction : directionOf(event);
    const stray = this.markerTap !== undefined && isDoubleTap(this.markerTap, event);
    this.presses.set(event.pointerId, {
      start: at,
      last: at,
      anchor,
      direction,
      marked: onMarker && direction === marker.direction,
      touch,
      gesture: stray ? "pan" : "tap",
      angle: 0,
    });
    if (this.presses.size > 1 || !event.isPrimary) this.beginPinch();
  }

  /** Makes every press part of a pinch, so that none plays a turn. The other finger may be beside the board. */
  beginPinch(): void {
    for (const press of this.presses.values()) {
      this.releaseTwist(press);
      press.gesture = "pinch";
    }
    this.target.camera.restartGesture();
  }

  move(event: PointerEvent, at: Point): void {
    // A second mouse button, pressed before the first is let go, arrives as a move.
    if (event.pointerType === "mouse" && event.buttons & (BUTTON_BITS[event.button] ?? 0)) {
      this.up(event);
      this.down(event, at);
    }
    const press = this.presses.get(event.pointerId);
    if (!press) {
      if (event.pointerType === "mouse") this.target.point(this.pivotAt(at));
      return;
    }
    if (press.gesture === "tap") {
      if (distance(at, press.start) < DRAG_PX) return;
      this.beginDrag(press);
    }
    if (press.gesture === "twist") this.twistTo(press, at);
    press.last = at;
  }

  up(event: PointerEvent): void {
    const press = this.presses.get(event.pointerId);
    this.cancel(event);
    if (!press) return;
    const { anchor, gesture, direction, marked, angle } = press;
    if (gesture === "tap") {
      if (marked) this.markerTap = event;
      const armed = marked || !press.touch || anchor === this.target.pointed();
      this.target.point(anchor);
      if (anchor && armed) this.target.turn({ anchor, direction });
    } else if (gesture === "twist" && anchor && Math.abs(angle) >= COMMITTING_ANGLE) {
      this.target.turn({ anchor, direction: angle > 0 ? 1 : -1 }, Math.abs(angle) / (anchor.steps * STEP));
    }
  }

  cancel(event: PointerEvent): void {
    const press = this.presses.get(event.pointerId);
    if (press) this.releaseTwist(press);
    this.presses.delete(event.pointerId);
  }

  isPressed(): boolean {
    return this.presses.size > 0;
  }

  isDragging(): boolean {
    return [...this.presses.values()].some(({ gesture }) => gesture === "pan" || gesture === "pinch");
  }

  onMove(event: Event): void {
    // The wheel brings another pivot under a mouse that has not moved.
    if (event instanceof WheelEvent)
      this.target.point(this.pivotAt(pointIn(event.currentTarget as Element, event)));
    this.target.moved();
  }

  /** The pivot that a point means. A marker wins, because on small tiles it covers other pivots. */
  private pivotAt(at: Point): AnchorDisplay | null {
    const { camera } = this.target;
    const marked = this.target.marked()?.anchor;
    const reach = markerRadius(camera.scale) + MARKER_SLACK_PX;
    return marked && distance(at, camera.toScreen(marked)) <= reach ? marked : this.target.pivotAt(at);
  }

  private releaseTwist({ gesture, anchor }: Press): void {
    if (gesture === "twist" && anchor) this.target.twist(anchor, null);
  }

  private beginDrag(press: Press): void {
    const { camera } = this.target;
    const pointed = this.target.pointed();
    const zoomed = camera.zoom > 1;
    if (
      press.touch &&
      pointed &&
      distance(press.start, camera.toScreen(pointed)) < twistReach(camera.scale)
    ) {
      press.gesture = "twist";
      press.anchor = pointed;
    } else if (zoomed || press.touch) {
      press.gesture = "pan";
    }
  }

  private twistTo(press: Press, at: Point): void {
    const anchor = press.anchor as AnchorDisplay;
    const pivot = this.target.camera.toScreen(anchor);
    if (Math.min(distance(at, pivot), distance(press.last, pivot)) < DEAD_ZONE_PX) return;
    const bearing = ({ x, y }: Point) => Math.atan2(y - pivot.y, x - pivot.x);
    const swept = bearing(at) - bearing(press.last);
    // One drag is one move, however far the finger overshoots.
    const fullTurn = anchor.steps * STEP;
    press.angle = clamp(press.angle + Math.atan2(Math.sin(swept), Math.cos(swept)), -fullTurn, fullTurn);
    this.target.twist(anchor, press.angle);
  }
}

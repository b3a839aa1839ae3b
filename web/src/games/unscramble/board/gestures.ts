import type { AnchorDisplay, Point } from "../../../backend/wire";
import type { Camera } from "../../../ui/camera";
import { isDoubleTap } from "../../../ui/doubleTap";
import { clamp, DRAG_PX, distance } from "../../../ui/geometry";
import { directionOf } from "../../../ui/input";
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
  /** `head` is the share of the turn that a finger has made already. */
  turn(turn: Turn, head?: number): void;
  moved(): void;
}

const BUTTON_BITS = [1, 4, 2];
// Closer to the pivot than this, a finger's bearing is mostly noise.
const HUB_PX = 12;
const COMMITTING_ANGLE = Math.PI / 9;
// A press on the marker's dark rim, or just beyond it, is meant for the marker.
const MARKER_SLACK_PX = 4;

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
  /** As a tap, it would play the marked turn. */
  marked: boolean;
  touch: boolean;
  doing: "tap" | "pan" | "twist" | "pinch";
  angle: number;
}

/**
 * Mouse: point, then left or right click. Touch: tap a pivot, then drag round it either way, or tap it again.
 * One tap on a marker plays its turn.
 * The wheel or a pinch zooms, and dragging a zoomed board pans it.
 */
export class Gestures {
  private readonly presses = new Map<number, Press>();
  /** The release that played a marked turn. The marker then goes, and the tail of a double tap would play on. */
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
      doing: stray ? "pan" : "tap",
      angle: 0,
    });
    if (this.presses.size > 1 || !event.isPrimary) this.beginPinch();
  }

  /** No finger that is down turns anything now. The pinch's other finger may be beside the board. */
  beginPinch(): void {
    for (const press of this.presses.values()) {
      this.letGo(press);
      press.doing = "pinch";
    }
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
    if (press.doing === "tap") {
      if (distance(at, press.start) < DRAG_PX) return;
      this.beginDrag(press);
    }
    if (press.doing === "twist") this.twistTo(press, at);
    else if (press.doing !== "tap") this.carryTo(press, at);
    press.last = at;
  }

  up(event: PointerEvent): void {
    const press = this.presses.get(event.pointerId);
    this.cancel(event);
    if (!press) return;
    const { anchor, doing, direction, marked, angle } = press;
    if (doing === "tap") {
      if (marked) this.markerTap = event;
      const armed = marked || !press.touch || anchor === this.target.pointed();
      this.target.point(anchor);
      if (anchor && armed) this.target.turn({ anchor, direction });
    } else if (doing === "twist" && anchor && Math.abs(angle) >= COMMITTING_ANGLE) {
      this.target.turn({ anchor, direction: angle > 0 ? 1 : -1 }, Math.abs(angle) / (anchor.steps * STEP));
    }
  }

  cancel(event: PointerEvent): void {
    const press = this.presses.get(event.pointerId);
    if (press) this.letGo(press);
    this.presses.delete(event.pointerId);
  }

  wheel(event: WheelEvent, at: Point): void {
    this.target.camera.wheel(event, at);
    this.target.point(this.pivotAt(at));
    this.target.moved();
  }

  /** On small tiles the marker covers other pivots too. */
  private pivotAt(at: Point): AnchorDisplay | null {
    const { camera } = this.target;
    const marked = this.target.marked()?.anchor;
    const reach = markerRadius(camera.scale) + MARKER_SLACK_PX;
    return marked && distance(at, camera.toScreen(marked)) <= reach ? marked : this.target.pivotAt(at);
  }

  private letGo({ doing, anchor }: Press): void {
    if (doing === "twist" && anchor) this.target.twist(anchor, null);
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
      press.doing = "twist";
      press.anchor = pointed;
    } else if (zoomed || press.touch) {
      press.doing = "pan";
    }
  }

  private twistTo(press: Press, at: Point): void {
    const anchor = press.anchor as AnchorDisplay;
    const pivot = this.target.camera.toScreen(anchor);
    if (Math.min(distance(at, pivot), distance(press.last, pivot)) < HUB_PX) return;
    const bearing = ({ x, y }: Point) => Math.atan2(y - pivot.y, x - pivot.x);
    const swept = bearing(at) - bearing(press.last);
    // One drag is one move, however far the finger overshoots.
    const whole = anchor.steps * STEP;
    press.angle = clamp(press.angle + Math.atan2(Math.sin(swept), Math.cos(swept)), -whole, whole);
    this.target.twist(anchor, press.angle);
  }

  private carryTo(press: Press, at: Point): void {
    this.target.camera.carry(press.last, at, [...this.presses.values()].find((held) => held !== press)?.last);
    this.target.moved();
  }
}

import { onBeforeUnmount, onMounted, type Ref, shallowRef, triggerRef } from "vue";
import type { Extent, Point } from "../backend/wire";
import { Camera } from "./camera";
import { DRAG_PX, distance, pointIn } from "./geometry";
import { reducedMotion } from "./input";

const GLIDE_MS = 280;

export interface Box extends Point, Extent {}

interface Gestures {
  tap(event: PointerEvent): void;
  hover(event: PointerEvent | null): void;
  /** The player has zoomed or panned. */
  moved?(): void;
  resized?(): void;
}

/** Wheel, drag and pinch over an SVG that fills `host`. Points are in the SVG's own units. */
export function usePanZoom(host: Readonly<Ref<HTMLElement | null>>, closest: number, gestures: Gestures) {
  const camera = shallowRef(new Camera({ width: 1, height: 1 }, 0, closest));
  const presses = new Map<number, { start: Point; last: Point; dragging: boolean }>();
  let glide = 0;
  let middle: Point = { x: 0, y: 0 };

  function steer(change: (camera: Camera) => void): void {
    change(camera.value);
    triggerRef(camera);
  }

  function byHand(change: (camera: Camera) => void): void {
    cancelAnimationFrame(glide);
    steer(change);
    gestures.moved?.();
  }

  const measure = () => steer((it) => host.value && it.resize(host.value.getBoundingClientRect()));
  const observer = new ResizeObserver(() => {
    measure();
    gestures.resized?.();
  });
  onMounted(() => observer.observe(host.value as HTMLElement));
  onBeforeUnmount(() => observer.disconnect());

  const inside = (event: MouseEvent) => pointIn(host.value as HTMLElement, event);
  const fromMiddle = ({ x, y }: Point) => ({ x: x - middle.x, y: y - middle.y });

  function toSheet(at: Point): Point {
    const { x, y } = camera.value.toBoard(at);
    return { x: middle.x + x, y: middle.y + y };
  }

  const listeners = {
    pointerdown(event: PointerEvent): void {
      host.value?.setPointerCapture(event.pointerId);
      presses.set(event.pointerId, { start: inside(event), last: inside(event), dragging: false });
      if (presses.size > 1) for (const press of presses.values()) press.dragging = true;
    },
    pointermove(event: PointerEvent): void {
      const [press, at] = [presses.get(event.pointerId), inside(event)];
      if (press) press.dragging ||= distance(at, press.start) >= DRAG_PX;
      else gestures.hover(event);
      if (!press?.dragging) return;
      byHand((it) => it.carry(press.last, at, [...presses.values()].find((other) => other !== press)?.last));
      press.last = at;
    },
    pointerup(event: PointerEvent): void {
      const press = presses.get(event.pointerId);
      presses.delete(event.pointerId);
      if (press && !press.dragging && event.button !== 1) gestures.tap(event);
    },
    pointercancel: (event: PointerEvent) => presses.delete(event.pointerId),
    pointerleave: (event: PointerEvent) => event.pointerType !== "touch" && gestures.hover(null),
    wheel(event: WheelEvent): void {
      event.preventDefault();
      byHand((it) => it.wheel(event, inside(event)));
    },
    touchmove: (event: Event) => event.preventDefault(),
    contextmenu: (event: Event) => event.preventDefault(),
  };

  return {
    camera,
    listeners,
    /** Shows the whole of a new sheet. */
    showWhole({ x, y, width, height }: Box): void {
      middle = { x: x + width / 2, y: y + height / 2 };
      camera.value = new Camera({ width, height }, 0, closest);
      measure();
    },
    viewBox(): string {
      const [{ x, y }, { viewport, scale }] = [toSheet({ x: 0, y: 0 }), camera.value];
      return [x, y, viewport.width / scale, viewport.height / scale].join(" ");
    },
    pointOf: (event: MouseEvent) => toSheet(inside(event)),
    toScreen: (point: Point) => camera.value.toScreen(fromMiddle(point)),
    zoomBy: (factor: number) => byHand((it) => it.zoomBy(factor)),
    bringIntoView: (point: Point, reach: number) => steer((it) => it.bringIntoView(fromMiddle(point), reach)),
    /** Glides to a part of the sheet, as large as fits up to that scale, unless it is in good view already. */
    closeIn({ x, y, width, height }: Box, most: number): void {
      const it = camera.value;
      const scale = Math.min(most, it.viewport.width / width, it.viewport.height / height);
      const [near, far] = [
        it.toScreen(fromMiddle({ x, y })),
        it.toScreen(fromMiddle({ x: x + width, y: y + height })),
      ];
      const inView = Math.min(near.x, near.y, it.viewport.width - far.x, it.viewport.height - far.y) > -1;
      cancelAnimationFrame(glide);
      if (inView && it.scale > 0.7 * scale) return;
      const [from, to] = [
        it.toBoard({ x: it.viewport.width / 2, y: it.viewport.height / 2 }),
        fromMiddle({ x: x + width / 2, y: y + height / 2 }),
      ];
      const [began, before] = [performance.now(), it.scale];
      const step = () => {
        const done = reducedMotion.matches
          ? 1
          : 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 2;
        const mix = (a: number, b: number) => a + (b - a) * done;
        steer(() => it.lookAt({ x: mix(from.x, to.x), y: mix(from.y, to.y) }, mix(before, scale)));
        if (done < 1) glide = requestAnimationFrame(step);
      };
      step();
    },
  };
}

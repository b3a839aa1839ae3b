import { useResizeObserver } from "@vueuse/core";
import { onMounted, type Ref, shallowRef, triggerRef } from "vue";
import type { Point } from "../../backend/wire";
import { Camera } from "../../ui/camera";
import { type Box, DRAG_PX, distance, pointIn } from "../../ui/geometry";
import { reducedMotion } from "../../ui/motion";

const GLIDE_MS = 280;

interface MapGestures {
  tap(event: PointerEvent): void;
  hover(event: PointerEvent | null): void;
  /** The player has zoomed or panned. */
  moved?(): void;
  resized?(): void;
  /** How many pixels at the right edge may be under buttons. Whatever is framed keeps clear of them. */
  covered?(): number;
}

/** Pans and zooms a map's SVG that fills `host`, and tells taps from drags. Points are in the SVG's units. */
export function usePanZoom(host: Readonly<Ref<HTMLElement | null>>, maxScale: number, gestures: MapGestures) {
  const camera = new Camera({ x: 0, y: 0, width: 1, height: 1 }, 0, maxScale);
  /** Reading the camera through this ref makes the reader depend on its position. */
  const tracked = shallowRef(camera);
  const presses = new Map<number, { start: Point; dragging: boolean }>();
  let glideFrame = 0;
  let whole = camera.frame;

  const inHost = (event: MouseEvent) => pointIn(host.value as HTMLElement, event);

  function movedByPlayer(): void {
    cancelAnimationFrame(glideFrame);
    triggerRef(tracked);
    gestures.moved?.();
  }

  /** The box, widened to take in the covered strip, and the scale at which that fits the viewport. */
  function framed(box: Box, largestScale = Number.POSITIVE_INFINITY): [Box, number] {
    const [{ width, height }, covered] = [camera.viewport, gestures.covered?.() ?? 0];
    const scale = Math.min(
      largestScale,
      Math.max(1, width - covered) / box.width,
      Math.max(1, height) / box.height,
    );
    return [{ ...box, width: box.width + covered / scale }, scale];
  }

  function measure(): void {
    if (host.value) camera.resize(host.value.getBoundingClientRect());
    const { centre, scale, zoom } = camera;
    [camera.frame] = framed(whole);
    camera.lookAt(centre, zoom > 1.001 ? scale : 0);
    triggerRef(tracked);
  }

  function glideTo(to: Point, toScale: number): void {
    const [began, from, fromScale] = [performance.now(), camera.centre, camera.scale];
    const step = () => {
      const share = reducedMotion.matches
        ? 1
        : 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 2;
      const mix = (a: number, b: number) => a + (b - a) * share;
      camera.lookAt({ x: mix(from.x, to.x), y: mix(from.y, to.y) }, mix(fromScale, toScale));
      triggerRef(tracked);
      if (share < 1) glideFrame = requestAnimationFrame(step);
    };
    step();
  }

  onMounted(() =>
    camera.attach(host.value as HTMLElement, {
      isPressed: () => presses.size > 0,
      isDragging: () => [...presses.values()].some(({ dragging }) => dragging),
      onMove: movedByPlayer,
    }),
  );
  useResizeObserver(host, () => {
    measure();
    gestures.resized?.();
  });

  return {
    camera: tracked,
    /** The host element's listeners, for `v-on`. */
    listeners: {
      pointerdown(event: PointerEvent): void {
        host.value?.setPointerCapture(event.pointerId);
        presses.set(event.pointerId, { start: inHost(event), dragging: false });
        if (presses.size > 1) for (const press of presses.values()) press.dragging = true;
      },
      pointermove(event: PointerEvent): void {
        const press = presses.get(event.pointerId);
        if (press) press.dragging ||= distance(inHost(event), press.start) >= DRAG_PX;
        else gestures.hover(event);
      },
      pointerup(event: PointerEvent): void {
        const press = presses.get(event.pointerId);
        presses.delete(event.pointerId);
        if (press && !press.dragging && event.button !== 1) gestures.tap(event);
      },
      pointercancel: (event: PointerEvent) => presses.delete(event.pointerId),
      pointerleave: (event: PointerEvent) => event.pointerType !== "touch" && gestures.hover(null),
      // d3-zoom lets the page scroll once the zoom is at its limit.
      wheel: (event: Event) => event.preventDefault(),
      contextmenu: (event: Event) => event.preventDefault(),
    },
    showWhole({ x, y, width, height }: Box): void {
      whole = { x, y, width, height };
      camera.showWhole(whole);
      measure();
    },
    /** The SVG's `viewBox` for the camera's position. */
    viewBox(): string {
      const { viewport, scale } = tracked.value;
      const { x, y } = camera.toBoard({ x: 0, y: 0 });
      return [x, y, viewport.width / scale, viewport.height / scale].join(" ");
    },
    pointOf: (event: MouseEvent) => tracked.value.toBoard(inHost(event)),
    toScreen: (point: Point) => tracked.value.toScreen(point),
    zoomBy(factor: number): void {
      camera.zoomBy(factor);
      movedByPlayer();
    },
    bringIntoView(point: Point, reach: number): void {
      camera.bringIntoView(point, reach);
      triggerRef(tracked);
    },
    /** Glides to a part of the map, as large as fits up to `largestScale`, unless it is well in view already. */
    closeIn(box: Box, largestScale: number): void {
      const { viewport } = camera;
      const [{ x, y, width, height }, scale] = framed(box, largestScale);
      const [near, far] = [camera.toScreen(box), camera.toScreen({ x: x + box.width, y: y + height })];
      const clear = viewport.width - (gestures.covered?.() ?? 0);
      const inView = Math.min(near.x, near.y, clear - far.x, viewport.height - far.y) > -1;
      cancelAnimationFrame(glideFrame);
      if (!inView || camera.scale <= 0.7 * scale) glideTo({ x: x + width / 2, y: y + height / 2 }, scale);
    },
  };
}

export type PanZoom = ReturnType<typeof usePanZoom>;

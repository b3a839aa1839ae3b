<!-- Shows the drawing that Python made, with zoom and pan. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from "vue";
import AppIcon from "../common/AppIcon.vue";
import { Camera } from "../common/camera";
import { DRAG_PX, distance, pointIn } from "../common/geometry";
import { directionOf, reducedMotion } from "../common/input";
import type { MapReply, Point } from "../wire";

const props = defineProps<{ drawing: MapReply; lit: number | null }>();
const emit = defineEmits<{ turn: [slot: number, steps: number]; point: [slot: number | null] }>();

const CLOSEST = 1.6;
const SLIDE_MS = 260;

const host = useTemplateRef("host");
const zoomed = ref(false);
const presses = new Map<number, { start: Point; last: Point; dragging: boolean }>();
const observer = new ResizeObserver(frame);
let camera = new Camera({ width: 1, height: 1 }, 0, CLOSEST);
let middle: Point = { x: 0, y: 0 };
let svg: SVGSVGElement | undefined;

function frame(): void {
  if (!host.value || !svg) return;
  const { width, height } = host.value.getBoundingClientRect();
  camera.resize({ width, height });
  const { x, y } = camera.toBoard({ x: 0, y: 0 });
  svg.setAttribute(
    "viewBox",
    [middle.x + x, middle.y + y, width / camera.scale, height / camera.scale].join(" "),
  );
  zoomed.value = camera.zoom > 1;
}

const tilesOf = ({ tiles }: MapReply) => JSON.stringify(tiles.map(({ hex }) => [hex.tileId, hex.position]));

function show(drawing: MapReply, before?: MapReply): void {
  svg = new DOMParser().parseFromString(drawing.svg, "image/svg+xml").querySelector("svg") as SVGSVGElement;
  const turned = before && drawing.tiles.length > 0 && tilesOf(before) === tilesOf(drawing);
  if (!turned || !zoomed.value) {
    const { x, y, width, height } = svg.viewBox.baseVal;
    camera = new Camera({ width, height }, 0, CLOSEST);
    middle = { x: x + width / 2, y: y + height / 2 };
  }
  host.value?.replaceChildren(svg);
  frame();
  light();
  if (reducedMotion.matches) return;
  if (turned) slide(drawing, before);
  else svg.animate({ opacity: [0.2, 1] }, SLIDE_MS);
}

function slide({ places }: MapReply, before: MapReply): void {
  for (const location of svg?.querySelectorAll<SVGElement>("[data-location]") ?? []) {
    const id = location.dataset.location as string;
    const [from, to] = [before.places[id]?.centre, places[id].centre];
    if (from?.join() === to.join()) continue;
    const change = from
      ? { translate: [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"] }
      : { opacity: [0, 1] };
    location.animate(change, { duration: SLIDE_MS, easing: "ease-out" });
  }
}

function light(): void {
  for (const tile of svg?.querySelectorAll<SVGElement>("[data-slot]") ?? []) {
    tile.classList.toggle("lit", Number(tile.dataset.slot) === props.lit);
  }
}

function slotAt({ clientX, clientY }: MouseEvent): number | null {
  const tile = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".tile"));
  return tile ? Number(tile.parentElement?.dataset.slot) : null;
}

const inside = (event: MouseEvent) => pointIn(host.value as HTMLElement, event);

function down(event: PointerEvent): void {
  host.value?.setPointerCapture(event.pointerId);
  presses.set(event.pointerId, { start: inside(event), last: inside(event), dragging: false });
  if (presses.size > 1) for (const press of presses.values()) press.dragging = true;
}

function move(event: PointerEvent): void {
  const [press, at] = [presses.get(event.pointerId), inside(event)];
  if (press) press.dragging ||= distance(at, press.start) >= DRAG_PX;
  else emit("point", slotAt(event));
  if (!press?.dragging) return;
  camera.carry(press.last, at, [...presses.values()].find((other) => other !== press)?.last);
  press.last = at;
  frame();
}

function up(event: PointerEvent): void {
  const [press, slot] = [presses.get(event.pointerId), slotAt(event)];
  presses.delete(event.pointerId);
  if (!press || press.dragging || slot === null || event.button === 1) return;
  emit("turn", slot, directionOf(event));
}

function wheel(event: WheelEvent): void {
  camera.wheel(event, inside(event));
  frame();
}

function zoomBy(factor: number): void {
  camera.zoomBy(factor);
  frame();
}

watch(() => props.drawing, show);
watch(() => props.lit, light);
onMounted(() => {
  show(props.drawing);
  observer.observe(host.value as HTMLElement);
});
onBeforeUnmount(() => observer.disconnect());
</script>

<template>
  <div class="view">
    <div
      ref="host"
      class="sheet"
      :class="{ turnable: lit !== null }"
      role="img"
      aria-label="The map"
      @pointerdown="down"
      @pointermove="move"
      @pointerup="up"
      @pointercancel="presses.delete($event.pointerId)"
      @pointerleave="emit('point', null)"
      @wheel.prevent="wheel"
      @touchmove.prevent
      @contextmenu.prevent
    />
    <div class="zoom">
      <button v-if="zoomed" type="button" class="button" aria-label="Whole map" @click="zoomBy(0)">
        <AppIcon name="fit" />
      </button>
      <button v-if="zoomed" type="button" class="button" aria-label="Zoom out" @click="zoomBy(1 / 1.5)">
        <AppIcon name="minus" />
      </button>
      <button type="button" class="button" aria-label="Zoom in" @click="zoomBy(1.5)">
        <AppIcon name="plus" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.view,
.sheet {
  position: absolute;
  inset: 0;
}

.sheet {
  touch-action: none;
  user-select: none;
}

.turnable {
  cursor: pointer;
}

.sheet :deep(svg) {
  display: block;
  width: 100%;
  height: 100%;
}

.sheet :deep(.lit .tile) {
  stroke: var(--accent);
  stroke-width: 6;
}

.zoom {
  position: absolute;
  top: 10px;
  right: 10px;
  display: flex;
  gap: 6px;
}

.zoom .button {
  width: 44px;
  padding: 0;
}
</style>

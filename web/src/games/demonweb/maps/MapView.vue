<!-- Shows the drawing that Python made, with zoom and pan. -->
<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from "vue";
import type { MapReply } from "../../../backend/wire";
import { directionOf } from "../../../ui/clicks";
import { reducedMotion } from "../../../ui/motion";
import { usePanZoom } from "../panZoom";
import { parseSvg } from "../svg";
import ZoomButtons from "../ZoomButtons.vue";

const props = defineProps<{ drawing: MapReply; highlighted: number | null }>();
const emit = defineEmits<{ turn: [slot: number, steps: number]; point: [slot: number | null] }>();

const MAX_SCALE = 1.6;
const SLIDE_MS = 260;
const SHEET = { class: "sheet", role: "img", "aria-label": "The map" };

const host = useTemplateRef("host");
const { camera, listeners, showWhole, viewBox, zoomBy } = usePanZoom(host, MAX_SCALE, {
  hover: (event) => emit("point", event && slotAt(event)),
  tap(event) {
    const slot = slotAt(event);
    if (slot !== null) emit("turn", slot, directionOf(event));
  },
});
let svg: SVGSVGElement | undefined;

const frame = () => svg?.setAttribute("viewBox", viewBox());

const tilesOf = ({ tiles }: MapReply) => JSON.stringify(tiles.map(({ hex }) => [hex.tileId, hex.position]));

function show(drawing: MapReply, before?: MapReply): void {
  svg = parseSvg(drawing.svg);
  const turned = before && drawing.tiles.length > 0 && tilesOf(before) === tilesOf(drawing);
  if (!turned || camera.value.zoom === 1) showWhole(svg.viewBox.baseVal);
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
    tile.classList.toggle("lit", Number(tile.dataset.slot) === props.highlighted);
  }
}

function slotAt({ clientX, clientY }: MouseEvent): number | null {
  const tile = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".tile"));
  return tile ? Number(tile.parentElement?.dataset.slot) : null;
}

watch(camera, frame);
watch(() => props.drawing, show);
watch(() => props.highlighted, light);
onMounted(() => show(props.drawing));
</script>

<template>
  <div class="view">
    <!-- biome-ignore lint/style/useVueConsistentVOnStyle: an object of listeners has no shorthand -->
    <div ref="host" :class="{ turnable: highlighted !== null }" v-bind="SHEET" v-on="listeners" />
    <div class="zoom"><ZoomButtons :zoomed="camera.zoom > 1" @zoom="zoomBy" /></div>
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
  display: grid;
  gap: 6px;
}

.zoom :deep(.button) {
  width: 44px;
  padding: 0;
}
</style>

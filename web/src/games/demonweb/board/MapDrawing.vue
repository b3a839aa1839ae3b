<!-- Python's drawing, with each site's banner in the colour of its controller. -->
<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from "vue";
import { COLOURS } from "../houses";
import { useDemonwebTable } from "../play/table";
import { controlOf } from "./occupants";

const { svg, viewBox } = defineProps<{ svg: SVGSVGElement; viewBox: string; plain: boolean }>();
const { view } = useDemonwebTable();
const sheet = useTemplateRef("sheet");

watchPostEffect(() => sheet.value?.replaceChildren(svg));
watchPostEffect(() => svg.setAttribute("viewBox", viewBox));
watchPostEffect(() => {
  for (const { dataset } of svg.querySelectorAll<SVGElement>(".site")) {
    const held = controlOf(view.value, dataset.location as string);
    const now = held
      ? { colour: COLOURS[held.seat], control: held.total ? "total" : "simple" }
      : { colour: "", control: "" };
    // Setting even the same value would repaint the drawing.
    if (dataset.colour !== now.colour || dataset.control !== now.control) Object.assign(dataset, now);
  }
});
</script>

<template>
  <div ref="sheet" class="sheet" :class="{ plain }" aria-hidden="true" />
</template>

<style scoped>
.sheet,
.sheet :deep(svg) {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

/* The drawing has a layer of its own, so that a moving piece does not repaint it. */
.sheet {
  will-change: transform;
}

/* LocationTip replaces the drawing's own tooltips. */
.sheet :deep(.locations) {
  pointer-events: none;
}

.sheet :deep(:is(.neutral, .gem, .backdrop)),
.plain :deep(:is(.ground, .caves, .scenery, .marks, .alley)) {
  display: none;
}

.sheet :deep(:is([data-control="simple"], [data-control="total"]) .banner) {
  stroke: var(--house);
  stroke-width: 7;
}

.sheet :deep([data-control="total"] .banner) {
  fill: color-mix(in srgb, var(--house) 50%, white);
}

.sheet :deep([data-control="total"] .name) {
  fill: var(--ground);
}
</style>

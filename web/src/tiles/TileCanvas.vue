<!-- The tile layers, on a canvas the shape of the stage. It draws only while something changes. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from "vue";
import type { Kit } from "../backend/wire";
import { reducedMotion } from "../ui/input";
import { useGone } from "../ui/listen";
import { Surface } from "../ui/surface";
import { explained } from "../ui/words";
import { Fader, type Layer } from "./fader";
import { loadAtlas, TileMesh } from "./tileMesh";
import { pulse, vertices } from "./vertices";

const { kit, floor, layers } = defineProps<{ kit: Kit; floor: Layer; layers: Layer[] }>();
const emit = defineEmits<{ ready: []; trouble: [text: string] }>();

const host = useTemplateRef("host");
const fader = new Fader(() => (reducedMotion.matches ? 0 : kit.fade));
const seconds = () => performance.now() / 1000;
let drawing: { surface: Surface; mesh: TileMesh } | undefined;
let frame = 0;
const gone = useGone();

function draw(): void {
  frame = 0;
  if (!drawing) return;
  const now = seconds();
  const { layers: faded, fading } = fader.at(now);
  const pulsing = !reducedMotion.matches && faded.some(({ pulses }) => pulses);
  drawing.surface.fit(drawing.surface.size, devicePixelRatio);
  drawing.mesh.write(vertices(kit, [floor, ...faded], pulsing ? pulse(kit, now) : 1));
  drawing.surface.draw(drawing.mesh.view);
  if (fading || pulsing) redraw();
}

function redraw(): void {
  frame ||= requestAnimationFrame(draw);
}

watch(
  () => layers,
  () => {
    fader.show(layers, seconds());
    redraw();
  },
  { immediate: true },
);

onMounted(async () => {
  try {
    const [atlas, surface] = await Promise.all([loadAtlas(), Surface.open(host.value as HTMLElement)]);
    if (gone()) return surface.destroy();
    drawing = { surface, mesh: new TileMesh(kit, atlas) };
    surface.watch(redraw);
    draw();
    emit("ready");
  } catch (error) {
    emit("trouble", explained(error));
  }
});
onBeforeUnmount(() => {
  cancelAnimationFrame(frame);
  drawing?.mesh.destroy();
  drawing?.surface.destroy();
});
</script>

<template>
  <div ref="host" class="tiles" />
</template>

<style scoped>
.tiles {
  position: absolute;
  inset: 0;
  line-height: 0;
}
</style>

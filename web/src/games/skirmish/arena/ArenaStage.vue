<!-- The arena, scaled so that its board fills this element. Everything on it is in the stage's pixels. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watchEffect } from "vue";
import type { Point } from "../../../backend/wire";
import AimArc from "../../../tiles/AimArc.vue";
import { layerOf } from "../../../tiles/fader";
import { type Cell, wordOf } from "../../../tiles/perspective";
import TileCanvas from "../../../tiles/TileCanvas.vue";
import { useMedia } from "../../../ui/media";
import WaitingNote from "../../../ui/WaitingNote.vue";
import { loadPictures, pictureOf } from "../assets";
import { useDuel } from "../play/duel";
import BoardLines from "./BoardLines.vue";
import UnitFigure from "./UnitFigure.vue";
import UnitTag from "./UnitTag.vue";

const { pointer } = defineProps<{ pointer?: Point }>();
const emit = defineEmits<{ trouble: [text: string] }>();

// The board, with room for the far row's heads.
const NEEDED = { x: 152, y: 84, width: 976, height: 560 };
const SCALE_STEPS = 80;
// An upright screen has height to spare, and in taller rows no figure hides behind another.
const MOST_STRETCH = 1.6;
const HORIZON = 120;
const CHEST = 24;
const OPPONENT = "#D22846";

const { display, perspective, stage, pointing, cards, suggested } = useDuel();
const { kit } = display;
const { actors, orbs, acting, flash, stepMs } = stage;
const field = useTemplateRef("field");
const frame = useTemplateRef("frame");
const size = ref({ width: 1, height: 1 });
const [tiled, painted] = [ref(false), ref(false)];
const ready = computed(() => tiled.value && painted.value);

loadPictures(["arena", ...display.factions.map(({ general }) => general.id)]).then(
  () => {
    painted.value = true;
  },
  () => emit("trouble", "Its pictures could not be fetched."),
);

const scale = computed(() => {
  const most = Math.min(size.value.width / NEEDED.width, size.value.height / NEEDED.height);
  // In these steps the stage is whole pixels both ways, so the canvas is never stretched.
  return Math.max(1, Math.floor(most * SCALE_STEPS)) / SCALE_STEPS;
});
const { stretch } = perspective;
const upright = useMedia("(orientation: portrait)");
watchEffect(() => {
  const most = Math.min(MOST_STRETCH, size.value.height / scale.value / NEEDED.height);
  const pixels = scale.value * kit.stage[1];
  stretch.value = upright.value ? Math.max(1, Math.floor(most * pixels) / pixels) : 1;
});
const framing = computed(() => ({
  left: `${Math.round(size.value.width / 2 - scale.value * (NEEDED.x + NEEDED.width / 2))}px`,
  top: `${Math.round(size.value.height / 2 - scale.value * stretch.value * (NEEDED.y + NEEDED.height / 2))}px`,
  width: `${scale.value * kit.stage[0]}px`,
  height: `${scale.value * stretch.value * kit.stage[1]}px`,
  "--stretch": stretch.value,
  "--horizon": `${scale.value * HORIZON}px`,
  "--scale": scale.value,
  // On a phone, numbers at the stage's own size could not be read.
  "--badge": `${Math.max(15.5, 9.5 / scale.value)}px`,
  "--step": `${stepMs.value}ms`,
}));

function toStage({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
  const { left, top } = (frame.value as HTMLElement).getBoundingClientRect();
  return { x: (clientX - left) / scale.value, y: (clientY - top) / scale.value };
}

function middleOf(selector: string): Point | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && toStage({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 3 });
}

const walking = computed(() => [...actors.values()].some(({ pose }) => pose === "walk"));
const layers = computed(() => {
  const markers =
    acting.value?.acting?.layers.map((number) => layerOf(acting.value?.layerSet ?? display.floor, number)) ??
    [];
  const own = pointing.layers.value.filter(
    ({ name, jumps }) => (walking.value ? jumps : true) && !markers.some((marker) => marker.name === name),
  );
  const layerSet = suggested.value?.layerSet;
  return [...own, ...markers, ...(layerSet?.layers.map((_, number) => layerOf(layerSet, number)) ?? [])];
});

function chest(cell: Cell): Point {
  const { x, y } = perspective.project(cell);
  return { x, y: y - CHEST };
}

const aim = computed(() => {
  const theirs = acting.value?.acting;
  if (theirs?.arcTo) {
    const start = theirs.arcFrom ? chest(theirs.arcFrom) : middleOf("header [data-active=true]");
    return start && { start, end: chest(theirs.arcTo), opacity: 200, colour: OPPONENT };
  }
  const [choice, cell] = [pointing.choice.value, pointing.cell.value];
  if (!choice || walking.value) return undefined;
  const locked = cell && pointing.guide.value?.arc;
  const start = choice.origin ? chest(choice.origin) : middleOf(`[data-slot="${pointing.slot.value}"]`);
  const end = locked ? chest(cell) : !choice.origin && pointer;
  return start && end ? { start, end, opacity: locked ? 200 : 150, colour: "#fff" } : undefined;
});

const forecastFor = (at: Cell) =>
  pointing.guide.value?.forecasts.find((forecast) => wordOf(forecast.at) === wordOf(at));

function on(cell: Cell) {
  const { x, y } = perspective.project(cell);
  return { translate: `${x}px ${y}px` };
}

const observer = new ResizeObserver(([{ contentRect }]) => {
  size.value = { width: contentRect.width, height: contentRect.height };
});
onMounted(() => observer.observe(field.value as HTMLElement));
onBeforeUnmount(() => observer.disconnect());

defineExpose({ toStage });
</script>

<template>
  <div
    ref="field"
    class="field-of-play"
    data-field
    :data-ready="ready"
    :class="{ aiming: pointing.guide.value?.action }"
  >
    <WaitingNote v-if="!ready" class="waiting" doing="Raising the arena…" trouble="" />
    <div ref="frame" class="frame" :class="{ unready: !ready }" :style="framing">
      <img class="backdrop" :src="pictureOf('arena')" alt="" draggable="false">
      <img v-if="stretch > 1" class="backdrop sky" :src="pictureOf('arena')" alt="" draggable="false">
      <TileCanvas
        :kit="kit"
        :floor="layerOf(display.floor, 0)"
        :layers="layers"
        @ready="tiled = true"
        @trouble="emit('trouble', $event)"
      />
      <div class="figures" aria-hidden="true">
        <BoardLines :layers="layers" />
        <TransitionGroup name="orb"
          ><i v-for="cell in orbs" :key="wordOf(cell)" class="orb" :style="on(cell)" /></TransitionGroup
        >
        <UnitFigure
          v-for="[ id, actor ] in actors"
          :key="id"
          :actor="actor"
          :forecast="forecastFor(actor.at)"
        />
        <UnitTag v-for="[ id, actor ] in actors" :key="id" :actor="actor" :forecast="forecastFor(actor.at)" />
        <template v-if="flash">
          <i
            v-for="cell in flash.cells"
            :key="wordOf(cell)"
            class="flash"
            :class="{ helps: cards[flash.card].helps }"
            :style="on(cell)"
          />
          <img class="sigil" :src="pictureOf(flash.card)" alt="" :style="on(flash.cells[0])">
        </template>
      </div>
    </div>
    <div class="frame above" :style="framing">
      <div class="figures"><AimArc v-if="aim" :kit="kit" v-bind="aim" /></div>
    </div>
  </div>
</template>

<style scoped>
.field-of-play {
  position: relative;
  touch-action: none;
  user-select: none;
  outline: none;
}

/* It is wider than the board, so the board itself shows the focus. */
.field-of-play:focus-visible {
  --focused: visible;
}

.aiming {
  cursor: pointer;
}

.frame,
.backdrop,
.figures,
.figures > :is(i, img) {
  position: absolute;
}

.frame {
  z-index: -1;
  pointer-events: none;
}

.above {
  z-index: 3;
}

/* Its picture runs from (-640, -540) to (1920, 1260). */
.backdrop {
  top: -75%;
  left: -50%;
  width: 200%;
  height: calc(250% / var(--stretch));
  transform-origin: top;
  scale: 1 var(--stretch);
  will-change: transform;
}

/* The moon stays round: above the board's far edge, the picture is not stretched. */
.sky {
  top: calc(var(--horizon) * (var(--stretch) - 1) - 75% / var(--stretch));
  scale: none;
  clip-path: inset(0 0 calc(70% - var(--horizon)));
}

.unready {
  opacity: 0;
}

.field-of-play > .waiting {
  position: absolute;
  inset: 0;
  min-height: 0;
}

.figures {
  top: 0;
  left: 0;
  transform-origin: 0 0;
  scale: var(--scale);
}

.orb {
  top: -22px;
  left: -17px;
  width: 34px;
  height: 34px;
  background: radial-gradient(circle at 38% 32%, #fff, var(--mana) 45%, #2a55d8);
  border-radius: 50%;
  box-shadow: 0 0 22px 6px rgb(111 185 255 / 0.65);
}

.orb-leave-active {
  transition:
    opacity 0.5s,
    scale 0.5s;
}

.orb-leave-to {
  opacity: 0;
  scale: 3;
}

.flash,
.sigil {
  top: -70px;
  left: -60px;
  z-index: 15;
  width: 120px;
  height: 120px;
  opacity: 0;
  animation: burst var(--step) ease-out;
}

.flash {
  background: radial-gradient(circle, #fff, #ffb347 30%, transparent 68%);
}

.helps {
  background: radial-gradient(circle, #fff, #7dffa5 30%, transparent 68%);
}

@media (prefers-reduced-motion: reduce) {
  .flash,
  .sigil {
    opacity: 0.85;
  }
}

@keyframes burst {
  from {
    scale: 0.4;
  }

  35%,
  70% {
    opacity: 1;
  }

  to {
    scale: 1.4;
  }
}
</style>

<!-- The arena, scaled so that its board fills this element. Everything on it is in the stage's pixels. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef } from "vue";
import type { Point } from "../../../backend/wire";
import AimArc from "../../../tiles/AimArc.vue";
import { layerOf } from "../../../tiles/layers";
import { type Cell, cellKey } from "../../../tiles/perspective";
import TileCanvas from "../../../tiles/TileCanvas.vue";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { loadPictures, pictureUrlOf } from "../pictures";
import { useSkirmishTable } from "../play/table";
import { useAimArc } from "./aimArc";
import BoardLines from "./BoardLines.vue";
import { useFraming } from "./framing";
import UnitFigure from "./UnitFigure.vue";
import UnitTag from "./UnitTag.vue";

const { pointer } = defineProps<{ pointer?: Point }>();
const emit = defineEmits<{ failure: [text: string] }>();

const { display, perspective, animation, selection, cards, suggested } = useSkirmishTable();
const { kit } = display;
const { animatedUnits, orbs, acting, flash } = animation;
const field = useTemplateRef("field");
const frame = useTemplateRef("frame");
const [tilesReady, picturesReady] = [ref(false), ref(false)];
const ready = computed(() => tilesReady.value && picturesReady.value);

loadPictures(["arena", ...display.factions.map(({ general }) => general.id)]).then(
  () => {
    picturesReady.value = true;
  },
  () => emit("failure", "Its pictures could not be fetched."),
);

const { style: framing, toStage } = useFraming(field, frame);
const { stretch } = perspective;

const walking = computed(() => [...animatedUnits.values()].some(({ pose }) => pose === "walk"));
const layers = computed(() => {
  const markers =
    acting.value?.acting?.layers.map((number) => layerOf(acting.value?.layerSet ?? display.floor, number)) ??
    [];
  const own = selection.layers.value.filter(
    ({ name, jumps }) => (walking.value ? jumps : true) && !markers.some((marker) => marker.name === name),
  );
  const layerSet = suggested.value?.layerSet;
  return [...own, ...markers, ...(layerSet?.layers.map((_, number) => layerOf(layerSet, number)) ?? [])];
});

const aim = useAimArc(toStage, walking, () => pointer);

const forecastFor = (at: Cell) =>
  selection.guide.value?.forecasts.find((forecast) => cellKey(forecast.at) === cellKey(at));

function positionAt(cell: Cell) {
  const { x, y } = perspective.project(cell);
  return { translate: `${x}px ${y}px` };
}

defineExpose({ toStage });
</script>

<template>
  <div
    ref="field"
    class="field-of-play"
    data-field
    :data-ready="ready"
    :class="{ aiming: selection.guide.value?.action }"
  >
    <LoadingNote v-if="!ready" class="waiting" activity="Raising the arena…" failure="" />
    <div ref="frame" class="frame" :class="{ unready: !ready }" :style="framing">
      <img class="backdrop" :src="pictureUrlOf('arena')" alt="" draggable="false">
      <img v-if="stretch > 1" class="backdrop sky" :src="pictureUrlOf('arena')" alt="" draggable="false">
      <TileCanvas
        :kit="kit"
        :floor="layerOf(display.floor, 0)"
        :layers="layers"
        @ready="tilesReady = true"
        @failure="emit('failure', $event)"
      />
      <div class="figures" aria-hidden="true">
        <BoardLines :layers="layers" />
        <TransitionGroup name="orb"
          ><i
            v-for="cell in orbs"
            :key="cellKey(cell)"
            class="orb"
            :style="positionAt(cell)"
          /></TransitionGroup
        >
        <UnitFigure
          v-for="[ id, unit ] in animatedUnits"
          :key="id"
          :unit="unit"
          :forecast="forecastFor(unit.at)"
        />
        <UnitTag
          v-for="[ id, unit ] in animatedUnits"
          :key="id"
          :unit="unit"
          :forecast="forecastFor(unit.at)"
        />
        <template v-if="flash">
          <i
            v-for="cell in flash.cells"
            :key="cellKey(cell)"
            class="flash"
            :class="{ helps: cards[flash.card].helps }"
            :style="positionAt(cell)"
          />
          <img class="sigil" :src="pictureUrlOf(flash.card)" alt="" :style="positionAt(flash.cells[0])">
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

/* This element is wider than the board, so the board draws the focus ring instead. */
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

/* The arena's picture runs from (-640, -540) to (1920, 1260). */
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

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
import { readOverlays } from "../play/guides";
import { useSkirmishTable } from "../play/table";
import { useAimArc } from "./aimArc";
import BoardLines from "./BoardLines.vue";
import FlatGround from "./FlatGround.vue";
import ForecastLabels from "./ForecastLabels.vue";
import { useFraming } from "./framing";
import { layersOf } from "./overlays";
import RotTiles from "./RotTiles.vue";
import UnitFigure from "./UnitFigure.vue";
import UnitTag from "./UnitTag.vue";

// The name of the layer that a player can switch off.
const REACH = "attack";

const { pointer } = defineProps<{ pointer?: Point }>();
const emit = defineEmits<{ failure: [text: string] }>();

const { display, perspective, animation, selection, cards, suggested, view } = useSkirmishTable();
const { kit } = display;
const { units, orbs, acting, flash } = animation;
const field = useTemplateRef("field");
const frame = useTemplateRef("frame");
const [tilesReady, picturesReady] = [ref(false), ref(false)];
const ready = computed(() => tilesReady.value && picturesReady.value);

const firstPictures = view.value.units.map(({ card }) => cards[card].picture);
loadPictures(["arena", ...firstPictures]).then(
  () => {
    picturesReady.value = true;
  },
  () => emit("failure", "Its pictures could not be fetched."),
);

const { style: framing, lie, textSize, toStage } = useFraming(field, frame);
const { projection } = perspective;
const floor = layerOf(display.floor, 0);

const walking = computed(() => [...units.values()].some(({ pose }) => pose === "walk"));
const layers = computed(() => {
  const markers = layersOf(acting.value?.overlays ?? [], display);
  const own = layersOf(selection.overlays.value, display).filter(
    ({ name, jumps }) =>
      (jumps || !walking.value) &&
      (selection.reach.value || name !== REACH) &&
      !markers.some((marker) => marker.name === name),
  );
  const advice = readOverlays(suggested.value?.overlays ?? "", display.letters);
  return [...own, ...markers, ...layersOf(advice, display)];
});

const aim = useAimArc(toStage, walking, () => pointer);

const forecasts = computed(() => selection.guide.value?.forecasts ?? []);
const isDoomed = (cell: Cell) =>
  forecasts.value.some(({ at, tone }) => tone === "death" && cellKey(at) === cellKey(cell));

/** The minions that are drawn faintly: one that waits for its target, and those that the pointed action would bring. */
const ghosts = computed(() => {
  const { pending, toMove } = view.value;
  const [verb, played] = selection.guide.value?.action.split(" ") ?? [];
  const placed =
    verb === "play" && selection.cell.value ? { card: played, at: selection.cell.value } : undefined;
  const arriving = [pending && { card: pending.card, at: pending.cells[0] }, placed]
    .filter((it) => !!it)
    .filter(({ card }) => cards[card].type === "minion");
  const byCell = new Map(
    [...arriving, ...forecasts.value.filter(({ card }) => card)].map((it) => [cellKey(it.at), it]),
  );
  return [...byCell.values()].map(({ card, at }) => ({ id: -1, card, at, seat: toMove ?? 0, marks: [] }));
});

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
    :data-lie="lie"
    :class="{ aiming: selection.guide.value?.action }"
  >
    <LoadingNote v-if="!ready" class="waiting" activity="Raising the arena…" failure="" />
    <div ref="frame" class="frame" :class="{ unready: !ready }" :style="framing">
      <FlatGround v-if="perspective.isFlat" />
      <img v-else class="backdrop" :src="pictureUrlOf('arena')" alt="" draggable="false">
      <div class="figures" aria-hidden="true"><RotTiles /></div>
      <TileCanvas
        :kit="kit"
        :projection="projection"
        :floor="floor"
        :layers="layers"
        @ready="tilesReady = true"
        @failure="emit('failure', $event)"
      />
      <!-- When the board turns, its figures appear afresh and do not slide through each other. -->
      <div :key="lie" class="figures" aria-hidden="true">
        <BoardLines :layers="layers" />
        <TransitionGroup name="orb"
          ><i
            v-for="cell in orbs"
            :key="cellKey(cell)"
            class="orb"
            :style="positionAt(cell)"
          /></TransitionGroup
        >
        <UnitFigure v-for="[ id, unit ] in units" :key="id" :unit="unit" :doomed="isDoomed(unit.at)" />
        <UnitFigure v-for="unit in ghosts" :key="`${unit.card} ${unit.at}`" :unit="unit" ghost />
        <UnitTag v-for="[ id, unit ] in units" :key="id" :unit="unit" :text-size="textSize" />
        <div v-if="flash" :key="`${flash.card} ${flash.cells}`" class="burst">
          <i
            v-for="cell in flash.cells"
            :key="cellKey(cell)"
            class="flash"
            :class="{ helps: cards[flash.card].helps }"
            :style="positionAt(cell)"
          />
          <img
            class="sigil"
            :src="pictureUrlOf(cards[flash.card].picture)"
            alt=""
            :style="positionAt(flash.cells[0])"
          >
        </div>
      </div>
    </div>
    <div class="frame above" :style="framing" aria-hidden="true">
      <div class="figures"><AimArc v-if="aim" :kit="kit" v-bind="aim" /><ForecastLabels /></div>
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
.orb,
.flash,
.sigil {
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
  height: 250%;
  will-change: transform;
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
    opacity: 0.6;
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

<!-- A unit's numbers and marks. They lie above every figure, so that no nearer unit hides them. -->
<script setup lang="ts">
import { computed } from "vue";
import { useSkirmishTable } from "../play/table";
import SideMark from "../SideMark.vue";
import StatBadge from "../StatBadge.vue";
import TermIcon from "../TermIcon.vue";
import { boxOf } from "./placement";
import type { AnimatedUnit } from "./scene";

const SIGHTS = "M-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0M0-17v10M0 7v10M-17 0h10M7 0h10";
// These lengths are in ems, as in the styles below.
const [NUMBER, MARK, NARROW] = [1.4, 1.1, 3.8];
// In a wide cell the numbers keep to their figure, so that they are not read as a neighbour's.
const FIGURE_WIDTH = 64;

const { unit, textSize } = defineProps<{ unit: AnimatedUnit; textSize: number }>();
const { perspective, catalogue, selection } = useSkirmishTable();

const targeted = computed(
  () =>
    selection.choice.value?.origin && selection.guideAt(unit.at) && !selection.guide.value?.forecasts.length,
);

/** The marks that fit up the cell's two sides. A narrow cell uses only one side, so that its figure shows. */
const marks = computed(() => {
  const { width, height } = perspective.sizeOf(unit.at);
  const rows = Math.max(1, Math.floor((height / textSize - NUMBER) / MARK));
  const room = width / textSize < NARROW ? 1 : 2 * rows;
  return { shown: unit.marks.slice(0, room), more: unit.marks.length > room };
});
</script>

<template>
  <div
    class="tag"
    :class="unit.pose"
    :style="boxOf(perspective, unit.at, FIGURE_WIDTH + 2 * NUMBER * textSize)"
    :data-tag="unit.id"
    :data-seat="unit.seat"
  >
    <StatBadge class="attack-badge" kind="attack" :value="unit.attack" />
    <StatBadge class="health-badge" kind="health" :value="unit.health" />
    <SideMark class="side" :seat="unit.seat" />
    <TransitionGroup tag="div" name="mark" class="marks" :class="{ more: marks.more }">
      <TermIcon
        v-for="mark in marks.shown"
        :key="mark"
        class="mark"
        :term="catalogue.termOf(mark)"
        :data-mark="mark"
      />
    </TransitionGroup>
    <svg v-if="targeted" class="sights" viewBox="-20 -20 40 40" aria-hidden="true" data-target>
      <path class="edge" :d="SIGHTS" />
      <path class="line" :d="SIGHTS" />
    </svg>
    <b v-if="unit.change" :key="unit.beat" class="change" :class="unit.change.tone">{{ unit.change.text }}</b>
  </div>
</template>

<style scoped>
.tag,
.tag > * {
  position: absolute;
}

.tag {
  top: 0;
  left: 0;
  z-index: 12;
  font-size: var(--badge);
  transition:
    translate var(--step) linear,
    opacity var(--step);
}

.tag:has(.change) {
  z-index: 13;
}

.tag.arrive {
  transition: none;
}

.fall,
.vanish {
  opacity: 0;
}

.tag > .attack-badge,
.tag > .health-badge {
  position: absolute;
  bottom: 0.08em;
  width: auto;
  min-width: 1.4em;
  height: 1.4em;
  border-width: 0.05em;
  box-shadow: 0 0 0 0.11em var(--side);
}

.tag > .attack-badge {
  left: 0.15em;
}

.tag > .health-badge {
  right: 0.15em;
}

/* Other figures can hide a unit's base and its target tile, so the tag repeats both. */
.tag > .side {
  bottom: 0.1em;
  left: calc(50% - 0.28em);
  z-index: -1;
  width: 0.56em;
  height: 0.56em;
  box-shadow: 0 0 0 0.12em var(--ground);
}

/* The marks climb the cell's sides in turn, starting from the numbers. */
.marks {
  inset: auto 0.25em 1.5em;
  display: grid;
  grid-template-columns: auto auto;
  justify-content: space-between;
  scale: 1 -1;
}

.marks > .mark {
  width: 1.12em;
  height: 1.12em;
  box-shadow: 0 0 0 0.06em var(--line);
  transform: scaleY(-1);
}

.marks > :is([data-mark="stunned"], [data-mark="weakened"], [data-mark="dispelled"], [data-mark="exposed"]) {
  fill: #ff9aa5;
}

.marks > [data-mark="boosted"] {
  fill: #7dffa5;
}

.marks > [data-mark="relic"] {
  fill: var(--attack);
}

/* A second disc shows behind the last mark, if there are more than fit. */
.more > .mark:last-child {
  box-shadow:
    0 0 0 0.06em var(--quiet),
    0.22em -0.12em 0 0 var(--ground),
    0.22em -0.12em 0 0.07em var(--quiet);
}

.mark-enter-active {
  transition: scale 0.35s;
}

.mark-enter-from {
  scale: 2.2;
}

.sights {
  /* On a small screen the badges grow relative to the figures. This one must not, or it would hide a figure. */
  top: calc(50% - 28px);
  left: calc(50% - 22px);
  width: 44px;
  fill: none;
  stroke-linecap: round;
}

.edge {
  stroke: var(--ground);
  stroke-width: 6;
}

.line {
  stroke: var(--aim);
  stroke-width: 3;
}

.change {
  top: -0.45em;
  left: 50%;
  font-size: 1.8em;
  font-weight: 700;
  color: #ff8894;
  white-space: nowrap;
  text-shadow:
    0 0 5px #000,
    0 0 5px #000,
    0 2px 2px #000;
  translate: -50% 0;
  animation: float calc(2 * var(--step)) ease-out;
}

.change.gain {
  color: #7dffa5;
}

.change.plain {
  font-size: 1.2em;
  color: var(--text);
}

@keyframes float {
  from {
    translate: -50% 34px;
  }
}
</style>

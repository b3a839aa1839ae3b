<!-- A unit's numbers. They lie above every figure, so that no nearer unit hides them. -->
<script setup lang="ts">
import { computed } from "vue";
import type { ForecastJson } from "../../../backend/wire";
import { useSkirmishTable } from "../play/table";
import SideMark from "../SideMark.vue";
import StatBadge from "../StatBadge.vue";
import TraitIcon from "../TraitIcon.vue";
import type { AnimatedUnit } from "./animation";
import { placementOf } from "./placement";

const SIGHTS = "M-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0M0-17v10M0 7v10M-17 0h10M7 0h10";

const { unit } = defineProps<{ unit: AnimatedUnit; forecast?: ForecastJson }>();
const { perspective, cards, selection } = useSkirmishTable();

const targeted = computed(() => selection.choice.value?.origin && selection.guideAt(unit.at)?.action);
</script>

<template>
  <div
    class="tag"
    :class="{ fall: unit.pose === 'fall' }"
    :style="placementOf(perspective, unit)"
    :data-tag="unit.id"
    :data-seat="unit.seat"
  >
    <StatBadge class="attack-badge" kind="attack" :value="unit.attack" />
    <StatBadge class="health-badge" kind="health" :value="unit.health" />
    <SideMark class="side" :seat="unit.seat" />
    <TraitIcon v-for="trait in cards[unit.card].traits" :key="trait" class="trait" :trait="trait" />
    <svg v-if="targeted && !forecast" class="sights" viewBox="-20 -20 40 40" aria-hidden="true" data-target>
      <path class="edge" :d="SIGHTS" />
      <path class="line" :d="SIGHTS" />
    </svg>
    <b v-if="unit.change" class="change" :class="{ gain: unit.change.startsWith('+') }">{{ unit.change }}</b>
    <p v-if="unit.notice" class="notice">{{ unit.notice }}</p>
    <p v-if="forecast" class="forecast" :class="{ gain: forecast.health >= unit.health }" data-forecast>
      <template v-if="!forecast.health">Falls</template>
      <template v-else-if="forecast.attack !== unit.attack"
        >{{ unit.attack }}/{{ unit.health }} → {{ forecast.attack }}/{{ forecast.health }}</template
      >
      <template v-else>{{ unit.health }} → {{ forecast.health }}</template>
    </p>
  </div>
</template>

<style scoped>
.tag,
.tag > * {
  position: absolute;
}

.tag {
  --foot: calc(42px * var(--stretch));
  top: 0;
  left: 0;
  z-index: 12;
  font-size: var(--badge);
  transition:
    transform var(--step) linear,
    opacity var(--step);
}

.fall {
  opacity: 0;
}

.tag > .attack-badge,
.tag > .health-badge {
  position: absolute;
  top: calc(var(--foot) - 1.6em);
  box-shadow: 0 0 0 2px var(--side);
}

.tag > .attack-badge {
  left: -45px;
}

.tag > .health-badge {
  right: -45px;
}

.trait {
  top: calc(var(--foot) - 2.9em);
  left: -44px;
}

/* Other figures can hide a unit's base and its target tile, so the tag repeats both. */
.tag > .side {
  top: calc(var(--foot) - 2.55em);
  right: -42px;
  width: 0.75em;
  height: 0.75em;
  box-shadow: 0 0 0 0.12em var(--ground);
}

.sights {
  /* On a small screen the badges grow relative to the figures. This one must not, or it would hide a figure. */
  top: -30px;
  left: -22px;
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

.notice,
.forecast,
.change {
  top: -62px;
  font-weight: 700;
  white-space: nowrap;
  translate: -50% 0;
}

.forecast {
  top: -1.1em;
  line-height: 1.25;
  padding: 0 0.5em;
  background: var(--health);
  border: 2px solid #fff;
  border-radius: 1em;
}

.notice {
  top: -110px;
  padding: 0 0.6em;
  background: var(--ground);
  border-radius: 1em;
}

.forecast.gain {
  background: #14803c;
}

.change {
  font-size: 2em;
  color: #ff8894;
  text-shadow:
    0 0 5px #000,
    0 2px 2px #000;
  animation: float calc(2 * var(--step)) ease-out;
}

.change.gain {
  color: #7dffa5;
}

@keyframes float {
  from {
    translate: -50% 34px;
  }
}
</style>

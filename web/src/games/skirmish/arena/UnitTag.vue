<!-- A unit's numbers. They lie above every figure, so that no nearer unit hides them. -->
<script setup lang="ts">
import { computed } from "vue";
import type { ForecastJson } from "../../../backend/wire";
import { useDuel } from "../play/duel";
import SideMark from "../SideMark.vue";
import StatBadge from "../StatBadge.vue";
import TraitIcon from "../TraitIcon.vue";
import type { Actor } from "./actors";
import { standing } from "./standing";

const SIGHTS = "M-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0M0-17v10M0 7v10M-17 0h10M7 0h10";

const { actor } = defineProps<{ actor: Actor; forecast?: ForecastJson }>();
const { perspective, cards, pointing } = useDuel();

const targeted = computed(() => pointing.choice.value?.origin && pointing.guideAt(actor.at)?.action);
</script>

<template>
  <div
    class="tag"
    :class="{ fall: actor.pose === 'fall' }"
    :style="standing(perspective, actor)"
    :data-tag="actor.id"
    :data-seat="actor.seat"
  >
    <StatBadge class="attack-badge" kind="attack" :value="actor.attack" />
    <StatBadge class="health-badge" kind="health" :value="actor.health" />
    <SideMark class="side" :seat="actor.seat" />
    <TraitIcon v-for="trait in cards[actor.card].traits" :key="trait" class="trait" :trait="trait" />
    <svg v-if="targeted && !forecast" class="sights" viewBox="-20 -20 40 40" aria-hidden="true" data-target>
      <path class="edge" :d="SIGHTS" />
      <path class="line" :d="SIGHTS" />
    </svg>
    <b v-if="actor.change" class="change" :class="{ gain: actor.change.startsWith('+') }">{{
      actor.change
    }}</b>
    <p v-if="actor.notice" class="notice">{{ actor.notice }}</p>
    <p v-if="forecast" class="forecast" :class="{ gain: forecast.health >= actor.health }" data-forecast>
      <template v-if="!forecast.health">Falls</template>
      <template v-else-if="forecast.attack !== actor.attack"
        >{{ actor.attack }}/{{ actor.health }} → {{ forecast.attack }}/{{ forecast.health }}</template
      >
      <template v-else>{{ actor.health }} → {{ forecast.health }}</template>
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

/* In a crowd the base is hidden, and so is the tile that marks a target. */
.tag > .side {
  top: calc(var(--foot) - 2.55em);
  right: -42px;
  width: 0.75em;
  height: 0.75em;
  box-shadow: 0 0 0 0.12em var(--ground);
}

.sights {
  /* On a small screen the numbers grow against the figures, but this must not hide one. */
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

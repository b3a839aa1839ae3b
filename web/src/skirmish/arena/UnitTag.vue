<!-- A unit's numbers. They lie above every figure, so that no nearer unit hides them. -->
<script setup lang="ts">
import type { ForecastJson } from "../../wire";
import { useDuel } from "../play/duel";
import StatBadge from "../StatBadge.vue";
import type { Actor } from "./actors";
import { standing } from "./standing";

defineProps<{ actor: Actor; forecast?: ForecastJson }>();
const { perspective, cards } = useDuel();

const TRAITS = {
  provoke: "M12 3l8 3v6c0 4.5-3.5 8-8 9.5C7.5 20 4 16.5 4 12V6z",
  ranged: "M3 19.5 15 7.5 12 4.5 21 3l-1.5 9-3-3L4.5 21z",
  flying: "M2 17C6 7 13 4 22 4c-1 3-3 4.5-6 5.5l3 .5c-1.5 2.5-4 3.5-7 4l2.5 1C11 18 6 18 2 17z",
};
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
    <svg
      v-for="trait in cards[actor.card].traits"
      :key="trait"
      class="trait"
      viewBox="-3 -3 30 30"
      aria-hidden="true"
    >
      <path :d="TRAITS[trait]" />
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
  top: calc(42px - 1.6em);
  box-shadow: 0 0 0 2px var(--side);
}

.tag > .attack-badge {
  left: -45px;
}

.tag > .health-badge {
  right: -45px;
}

.trait {
  top: calc(42px - 2.9em);
  left: -44px;
  width: 1.35em;
  fill: var(--text);
  background: var(--ground);
  border-radius: 50%;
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

<!-- What the action under the pointer would do to each unit. -->
<script setup lang="ts">
import { computed } from "vue";
import { useSkirmishTable } from "../play/table";
import { boxOf } from "./placement";

const { perspective, selection } = useSkirmishTable();
const forecasts = computed(() => selection.guide.value?.forecasts.filter(({ label }) => label) ?? []);
</script>

<template>
  <div v-for="({ at, tone, label }, place) in forecasts" :key="place" :style="boxOf(perspective, at)">
    <p :class="tone" data-forecast>{{ label }}</p>
  </div>
</template>

<style scoped>
div {
  position: absolute;
  z-index: 21;
  display: flex;
  align-items: center;
  justify-content: center;
  padding-bottom: 1.1em;
  font-size: var(--badge);
}

p {
  padding: 0 0.3em;
  font-weight: 700;
  line-height: 1.25;
  color: #fff;
  white-space: nowrap;
  background: var(--health);
  border: 0.11em solid #fff;
  border-radius: 1em;
}

.gain {
  background: #14803c;
}

.plain {
  background: #31418a;
}

.death {
  background: #1b0a10;
  border-color: #ff8894;
}
</style>

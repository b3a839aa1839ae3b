<script setup lang="ts">
import type { Par } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";
import { isProven } from "./par";

defineProps<{ par: Par }>();
</script>

<template>
  <span
    class="mark"
    data-par
    :title="
      isProven(par) ? 'Proven: no solution is shorter' : `Our solver’s best. None is under ${par.lowerBound}`
    "
  >
    par {{ par.par }}
    <template v-if="isProven(par)"
      ><AppIcon name="star" /><span class="unseen">, the fewest possible</span></template
    >
  </span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  gap: 0.2em;
  align-items: center;
}

.mark svg {
  width: 0.85em;
  height: 0.85em;
  color: var(--accent);
  fill: currentColor;
}
</style>

<!-- With no troop left to deploy, power buys VP: one at a time, or all at once. -->
<script setup lang="ts">
import { computed } from "vue";
import RichText from "../RichText.vue";
import { DEPLOY_ALL } from "./offers";
import { useDemonwebTable } from "./table";

const table = useDemonwebTable();
const { display, guides } = table;

const labels = computed(() => ({
  [DEPLOY_ALL]: `All: ${guides.value.deployAll}`,
  deploy: `${display.prices.deploy} power → 1 VP`,
}));
</script>

<template>
  <section v-if="table.can('deploy')" aria-label="Turn power into VP">
    <template v-for="(label, action) in labels" :key="action">
      <button
        v-if="table.can(action)"
        type="button"
        class="button"
        :class="{ suggested: table.suggestions.is(action) }"
        :data-action="action"
        @click="table.act(action)"
      >
        <span><RichText :text="label" /></span>
      </button>
    </template>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  justify-content: end;
  font-size: 0.9rem;
}

.button {
  padding: 0 0.6em;
  border-color: var(--offer);
}
</style>

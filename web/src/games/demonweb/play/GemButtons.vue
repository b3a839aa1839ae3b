<script setup lang="ts">
import AppIcon from "../../../ui/AppIcon.vue";
import RichText from "../RichText.vue";
import { RESOURCES } from "./offers";
import { useDemonwebTable } from "./table";

const table = useDemonwebTable();
const { view, display } = table;
</script>

<template>
  <section v-if="table.can('spend-gem power')" aria-label="Spend a gem">
    <p><AppIcon name="gem" />{{ view.players[view.active].gems }}</p>
    <button
      v-for="resource in RESOURCES"
      :key="resource"
      type="button"
      class="button"
      :class="{ suggested: table.suggestions.is(`spend-gem ${resource}`) }"
      :title="`Spend a gem for ${resource}`"
      :data-action="`spend-gem ${resource}`"
      @click="table.act(`spend-gem ${resource}`)"
    >
      <RichText :text="`+${display.prices.gemWorth} ${resource}`" />
    </button>
  </section>
</template>

<style scoped>
section,
p {
  display: flex;
  gap: 4px;
  align-items: center;
}

section {
  padding: 4px 4px 4px 8px;
  font-size: 0.9rem;
  color: var(--gem);
  background: var(--panel);
  border: 1px solid var(--gem);
  border-radius: 14px;
}

.button {
  gap: 0;
  min-height: 36px;
  padding: 0 0.6em;
}
</style>

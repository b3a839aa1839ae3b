<!-- What can be done with the tables that are ticked. -->
<script setup lang="ts">
import { computed } from "vue";
import type { TableSummary } from "../backend/wire";
import AppIcon from "../ui/AppIcon.vue";
import { useSelection } from "./selection";

const { page } = defineProps<{ page: TableSummary[]; showsHidden: boolean }>();
defineEmits<{ hide: [TableSummary[]]; delete: [TableSummary[]] }>();

const { isOn, chosen, choose } = useSelection();
const hasPage = computed(() => page.length > 0 && page.every(({ id }) => chosen.has(id)));
</script>

<template>
  <section aria-label="Selection">
    <label class="switch">
      <input type="checkbox" :checked="hasPage" @change="choose(page, !hasPage)">Whole page
    </label>
    <span class="quiet" role="status">{{ chosen.size }} selected</span>
    <div class="buttons">
      <button
        type="button"
        class="button"
        :disabled="!chosen.size"
        @click="$emit('hide', [...chosen.values()])"
      >
        <AppIcon :name="showsHidden ? 'eye' : 'eyeOff'" />{{ showsHidden ? "Unhide" : "Hide" }}
      </button>
      <button
        type="button"
        class="button"
        :disabled="!chosen.size"
        @click="$emit('delete', [...chosen.values()])"
      >
        <AppIcon name="trash" />Delete
      </button>
      <button type="button" class="button primary" @click="isOn = false">Done</button>
    </div>
  </section>
</template>

<style scoped>
section {
  position: sticky;
  bottom: 8px;
  display: flex;
  flex-wrap: wrap;
  gap: 6px 18px;
  align-items: center;
  padding: 8px 8px 8px 14px;
  background: var(--panel);
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.switch {
  min-height: 32px;
}

.buttons {
  flex: 1 1 17em;
  flex-wrap: nowrap;
  gap: 6px;
  justify-content: end;
}

.button {
  padding: 0 0.8em;
}
</style>

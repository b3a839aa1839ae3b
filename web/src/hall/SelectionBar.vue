<!-- What can be done with the tables that are ticked. -->
<script setup lang="ts">
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { useHall } from "./hall";
import { filter } from "./myTables";

const { lists, selection, toDelete, hide } = useHall();
const { isOn, chosen, choose } = selection;
const page = computed(() => lists.value.tables);
const hasPage = computed(() => page.value.length > 0 && page.value.every(({ id }) => chosen.has(id)));
const showsHidden = computed(() => filter.show === "hidden");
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
        @click="hide([...chosen.values()], !showsHidden)"
      >
        <AppIcon :name="showsHidden ? 'eye' : 'eyeOff'" />{{ showsHidden ? "Unhide" : "Hide" }}
      </button>
      <button type="button" class="button" :disabled="!chosen.size" @click="toDelete = [...chosen.values()]">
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

<script setup lang="ts">
import { nextTick, useTemplateRef } from "vue";
import type { PackReport } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";
import { layoutTitle } from "../packs";
import { type Choices, freshSeed } from "./maker";

defineProps<{ report: PackReport }>();
const choices = defineModel<Choices>({ required: true });

const layouts = useTemplateRef("layouts");

async function closeOpened(): Promise<void> {
  choices.value.opened = "";
  // The button has gone, so the focus moves to what has replaced it.
  await nextTick();
  layouts.value?.focus();
}

function typeSeed(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (field.reportValidity()) choices.value.seed = Number(field.value);
}
</script>

<template>
  <section v-if="choices.opened" aria-label="Choices">
    <p class="quiet">This is the map that you opened.</p>
    <button type="button" class="button" @click="closeOpened"><AppIcon name="dice" />Make a new map</button>
  </section>
  <section v-else aria-label="Choices">
    <label class="field">
      Layout
      <select ref="layouts" v-model="choices.board">
        <optgroup label="Hex tiles">
          <option v-for="layout in report.layouts" :key="layout.name" :value="layout.name">
            {{ layoutTitle(layout) }}
          </option>
        </optgroup>
        <optgroup label="The static map">
          <option v-for="players in report.players" :key="players" :value="players">
            Static map for {{ players }}
          </option>
        </optgroup>
      </select>
    </label>
    <div class="roll">
      <label class="field">
        Seed
        <input
          :value="choices.seed"
          inputmode="numeric"
          pattern="-?\d{1,15}"
          title="A whole number"
          required
          @change="typeSeed"
        >
      </label>
      <button type="button" class="button" @click="choices.seed = freshSeed()">
        <AppIcon name="dice" />Re-roll
      </button>
    </div>
    <template v-if="typeof choices.board === 'string'">
      <label v-if="report.hasExperimental" class="switch">
        <input v-model="choices.experimental" type="checkbox">Add the experimental tiles
      </label>
      <label class="switch"
        ><input v-model="choices.greedy" type="checkbox">Turn tiles greedily, one by one</label
      >
    </template>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}

.roll {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 10px;
  align-items: end;
}
</style>

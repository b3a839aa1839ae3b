<!-- Who moves first, and whether the later players get a head start. -->
<script setup lang="ts">
import { computed } from "vue";
import type { DemonwebForm } from "../../../backend/wire";

const PLACES = ["first", "second", "third", "fourth"];

const { form, players } = defineProps<{ form: DemonwebForm; players: number }>();
const first = defineModel<number | "random">("first", { required: true });
const compensation = defineModel<boolean>("compensation", { required: true });

const headStarts = computed(() => {
  const byPlace = form.headStarts.find(({ length }) => length === players) ?? [];
  const given = byPlace.flatMap((vp, place) => (vp ? [`${vp} VP for moving ${PLACES[place]}`] : []));
  return new Intl.ListFormat("en-GB").format(given);
});
</script>

<template>
  <div class="field">
    <label for="first-move">First move</label>
    <select id="first-move" v-model="first">
      <option value="random">Drawn at random</option>
      <option v-for="({ name }, seat) in form.houses.slice(0, players)" :key="seat" :value="seat">
        {{ name }}
      </option>
    </select>
  </div>
  <label class="switch">
    <input v-model="compensation" type="checkbox">
    <span>Head start <span class="quiet">{{ headStarts }}</span></span>
  </label>
</template>

<style scoped>
.quiet {
  display: block;
  font-size: 0.85rem;
  line-height: 1.2;
}
</style>

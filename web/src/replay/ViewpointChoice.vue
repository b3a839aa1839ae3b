<script setup lang="ts">
import { usePlayers } from "../lobby/players";
import AppIcon from "../ui/AppIcon.vue";

defineProps<{ seats: number[] }>();
const seat = defineModel<number | null>({ required: true });
const players = usePlayers();
</script>

<template>
  <label title="Whose view to see">
    <AppIcon name="eye" />
    <select v-model="seat" aria-label="Whose view">
      <option :value="null">Spectator</option>
      <option v-for="offered in seats" :key="offered" :value="offered">
        {{ [players[offered].title, players[offered].name].filter(Boolean).join(": ") }}
      </option>
    </select>
  </label>
</template>

<style scoped>
label {
  position: relative;
  display: grid;
  flex: 1 1 auto;
  align-items: center;
  min-width: 0;
  max-width: 230px;
}

svg {
  position: absolute;
  left: 9px;
  color: var(--quiet);
  pointer-events: none;
}

label > select {
  width: 100%;
  padding-left: 34px;
  text-overflow: ellipsis;
}
</style>

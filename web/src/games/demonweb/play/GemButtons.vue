<script setup lang="ts">
import AppIcon from "../../../ui/AppIcon.vue";
import RichText from "../RichText.vue";
import { useGame } from "./game";
import { RESOURCES } from "./offers";

const game = useGame();
const { view, display } = game;
</script>

<template>
  <section v-if="game.can('spend-gem power')" aria-label="Spend a gem">
    <p><AppIcon name="gem" />{{ view.players[view.active].gems }}</p>
    <button
      v-for="resource in RESOURCES"
      :key="resource"
      type="button"
      class="button"
      :class="{ suggested: game.suggesting.is(`spend-gem ${resource}`) }"
      :title="`Spend a gem for ${resource}`"
      :data-action="`spend-gem ${resource}`"
      @click="game.act(`spend-gem ${resource}`)"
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

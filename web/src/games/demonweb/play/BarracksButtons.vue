<!-- With no troop left to deploy, power buys VP: one at a time, or all at once. -->
<script setup lang="ts">
import { computed } from "vue";
import RichText from "../RichText.vue";
import { useGame } from "./game";
import { DEPLOY_ALL } from "./offers";

const game = useGame();
const { display, guides } = game;

const labels = computed(() => ({
  [DEPLOY_ALL]: `All: ${guides.value.deployAll}`,
  deploy: `${display.prices.deploy} power → 1 VP`,
}));
</script>

<template>
  <section v-if="game.can('deploy')" aria-label="Turn power into VP">
    <template v-for="(label, action) in labels" :key="action">
      <button
        v-if="game.can(action)"
        type="button"
        class="button"
        :class="{ suggested: game.suggesting.is(action) }"
        :data-action="action"
        @click="game.act(action)"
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

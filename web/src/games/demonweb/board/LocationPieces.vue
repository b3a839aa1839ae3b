<script setup lang="ts">
import { computed } from "vue";
import PieceIcon from "../PieceIcon.vue";
import { useGame } from "../play/game";
import { standingAt } from "./standing";

const { at } = defineProps<{ at: string }>();
const game = useGame();
const standing = computed(() => standingAt(game, at));
</script>

<template>
  <p>
    <span v-for="[ colour, count ] in standing.troops" :key="colour"
      ><PieceIcon :colour="colour" /> {{ count }} {{ colour }}</span
    >
    <span v-for="colour in standing.spies" :key="colour"
      ><PieceIcon :colour="colour" spy /> {{ colour }} spy</span
    >
    <span v-if="standing.free" class="quiet">{{ standing.free }} free</span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 10px;
}
</style>

<!-- Who plays a seat, and whether that is you. The slot shows if there is nothing to say. -->
<script setup lang="ts">
import PlayerTag from "../lobby/PlayerTag.vue";

defineProps<{ seat: number; yours: boolean }>();
</script>

<template>
  <span class="seat-tag quiet">
    <PlayerTag :seat="seat" />
    <span v-if="yours" class="you">you</span>
    <span v-else class="otherwise"><slot /></span>
  </span>
</template>

<style scoped>
.seat-tag {
  display: inline-flex;
  gap: 0.3em;
  min-width: 0;
  font-weight: 400;
}

.player-tag + .you::before {
  content: "· ";
}

.otherwise {
  overflow: hidden;
  text-overflow: ellipsis;
}

.player-tag + .otherwise {
  display: none;
}
</style>

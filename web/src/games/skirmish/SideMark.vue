<!-- The shape under a side's units: a disc for West, and a diamond for East. -->
<script setup lang="ts">
defineProps<{ seat: number }>();
</script>

<template>
  <i :data-seat="seat" />
</template>

<style scoped>
i {
  display: inline-block;
  flex: none;
  width: 0.8em;
  height: 0.8em;
  background: var(--side);
  border-radius: 50%;
}

[data-seat="1"] {
  border-radius: 0.1em;
  rotate: 45deg;
  scale: 0.88;
}
</style>

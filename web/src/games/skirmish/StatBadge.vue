<!-- A mana, attack or health value, on the shape that stands for it. -->
<script setup lang="ts">
defineProps<{ kind: "mana" | "attack" | "health"; value: number | string }>();
</script>

<template>
  <b :class="kind"><span class="unseen">{{ kind }} </span>{{ value }}</b>
</template>

<style scoped>
b {
  position: relative;
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
  font-weight: 700;
  line-height: 1;
  color: var(--ground);
}

.mana {
  background: var(--mana);
  clip-path: polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%);
}

.attack {
  background: var(--attack);
  border: 0.08em solid var(--ground);
  border-radius: 0.25em 0.25em 0.8em 0.8em;
}

.health {
  color: #fff;
  background: var(--health);
  border: 0.08em solid var(--ground);
  border-radius: 50%;
}
</style>

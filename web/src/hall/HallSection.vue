<!-- A titled part of the front page. The slot `aside` goes beside its heading. -->
<script setup lang="ts">
import { useId } from "vue";

defineProps<{ title: string }>();
const heading = useId();
</script>

<template>
  <section :aria-labelledby="heading">
    <div class="heading">
      <h2 :id="heading">{{ title }}</h2>
      <slot name="aside" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  align-content: start;
  scroll-margin-top: 12px;
}

.heading {
  display: flex;
  gap: 12px;
  align-items: center;
}

h2 {
  font-size: 1.25rem;
}
</style>

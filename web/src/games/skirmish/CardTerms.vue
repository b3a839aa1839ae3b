<!-- What each of a card's or a unit's marks means. -->
<script setup lang="ts">
import { computed } from "vue";
import type { Catalogue } from "./catalogue";
import TermIcon from "./TermIcon.vue";

const { marks, catalogue } = defineProps<{ marks: string[]; catalogue: Catalogue }>();

const terms = computed(() => [...new Set(marks)].map(catalogue.termOf));
</script>

<template>
  <ul v-if="terms.length" class="terms">
    <li v-for="term in terms" :key="term.name">
      <TermIcon :term="term" />
      <span><b>{{ term.name }}.</b> <span class="quiet">{{ term.meaning }}</span></span>
    </li>
  </ul>
</template>

<style scoped>
.terms {
  display: grid;
  gap: 0.5em;
  padding: 0;
  line-height: 1.3;
  text-align: left;
  list-style: none;
}

li {
  display: flex;
  gap: 0.5em;
  align-items: start;
}

b {
  font-weight: 600;
}
</style>

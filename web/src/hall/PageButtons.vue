<!-- Turns the pages of the hall's list. -->
<script setup lang="ts">
import IconButton from "../ui/IconButton.vue";

defineProps<{ page: number; pages: number }>();
defineEmits<{ turn: [number] }>();
</script>

<template>
  <nav v-if="pages > 1" aria-label="Pages">
    <IconButton
      v-if="pages > 3"
      icon="first"
      label="First page"
      :disabled="page === 1"
      @click="$emit('turn', 1)"
    />
    <IconButton
      icon="previous"
      label="Previous page"
      :disabled="page === 1"
      @click="$emit('turn', page - 1)"
    />
    <span role="status">{{ page }} of {{ pages }}</span>
    <IconButton icon="next" label="Next page" :disabled="page === pages" @click="$emit('turn', page + 1)" />
    <IconButton
      v-if="pages > 3"
      icon="last"
      label="Last page"
      :disabled="page === pages"
      @click="$emit('turn', pages)"
    />
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: center;
}

span {
  min-width: 5em;
  text-align: center;
}

.button {
  width: 44px;
  padding: 0;
}
</style>

<!-- The title of the thing that is being edited, with what can be done to it as a whole. -->
<script setup lang="ts">
import IconButton from "../ui/IconButton.vue";

defineProps<{ title: string; noun: string; onCopy?: () => void; onDelete?: () => void }>();
</script>

<template>
  <div class="heading">
    <slot />
    <h2>{{ title }}</h2>
    <IconButton
      v-if="onCopy"
      class="bare"
      icon="copy"
      :label="`Copy this ${noun}`"
      data-once
      @click="onCopy"
    />
    <IconButton
      v-if="onDelete"
      class="bare"
      icon="trash"
      :label="`Delete this ${noun}`"
      data-once
      @click="onDelete"
    />
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  gap: 2px;
  align-items: center;
  min-height: 44px;
}

h2 {
  flex: 1;
  overflow: hidden;
  font-size: 1.15rem;
  line-height: 1.4;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>

<script setup lang="ts">
import AppDialog from "./AppDialog.vue";

defineProps<{ title: string; action: string }>();
const emit = defineEmits<{ confirm: []; close: [] }>();

function confirm(): void {
  emit("confirm");
  emit("close");
}
</script>

<template>
  <AppDialog :title="title" @close="emit('close')">
    <p class="quiet"><slot /></p>
    <div class="buttons">
      <button type="button" class="button primary" @click="confirm">{{ action }}</button>
      <slot name="buttons" />
      <button type="button" class="button" @click="emit('close')">Cancel</button>
    </div>
  </AppDialog>
</template>

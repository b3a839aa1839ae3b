<!-- A link with a button that copies it. -->
<script setup lang="ts">
import { nextTick, onMounted, ref, useTemplateRef } from "vue";
import AppIcon from "./AppIcon.vue";

const { link, focused } = defineProps<{ link: string; label: string; focused?: boolean }>();

const field = useTemplateRef("field");
const button = useTemplateRef("button");
const copied = ref("");

onMounted(async () => {
  // A dialog around it opens later, and would move the focus.
  await nextTick();
  if (focused) button.value?.focus();
});

// VueUse's `useClipboard` falls back on a field in the body, which cannot be selected behind a modal dialog.
async function copy(): Promise<void> {
  field.value?.select();
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // The clipboard API is missing on plain HTTP, which is how a home network serves.
    if (!document.execCommand("copy")) return;
  }
  copied.value = link;
}
</script>

<template>
  <div class="row">
    <input ref="field" readonly :aria-label="label" :value="link" @focus="field?.select()">
    <button ref="button" type="button" class="button primary" @click="copy">
      <AppIcon :name="copied === link ? 'check' : 'copy'" />{{ copied === link ? "Copied" : "Copy" }}
    </button>
  </div>
</template>

<style scoped>
.row {
  display: flex;
  gap: 8px;
}

input {
  flex: 1;
  width: 0;
  padding: 0 12px;
  text-overflow: ellipsis;
  background: var(--ground);
  border: 1px solid var(--line);
  border-radius: 12px;
}
</style>

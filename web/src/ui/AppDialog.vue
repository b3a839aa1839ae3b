<script setup lang="ts">
import { onMounted, onUnmounted, useId, useTemplateRef } from "vue";
import AppIcon from "./AppIcon.vue";

defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();

const dialog = useTemplateRef("dialog");
const heading = useId();
onMounted(() => {
  dialog.value?.showModal();
  // The browser scrolls to what it focuses, which in a tall dialog hides the title and the Close button.
  dialog.value?.scrollTo(0, 0);
});

// The browser gives the focus back to a dialog's opener when it is closed, but not when it is removed.
const opener = document.activeElement;
onUnmounted(() => {
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
});

// Safari has no `closedby`, and it would close the dialog on presses that the page has dropped as stray.
let pressedOutside = false;

function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (dialog.value as HTMLElement).getBoundingClientRect();
  return target === dialog.value && (x < left || x > right || y < top || y > bottom);
}

function press(event: PointerEvent): void {
  pressedOutside = isOutside(event);
}

function click(event: MouseEvent): void {
  if (pressedOutside && isOutside(event)) dialog.value?.close();
}
</script>

<template>
  <!-- biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too -->
  <dialog
    ref="dialog"
    :class="{ wide }"
    :aria-labelledby="heading"
    @pointerdown="press"
    @click="click"
    @close="emit('close')"
  >
    <h2 :id="heading">{{ title }}</h2>
    <slot />
    <button type="button" class="button bare close" aria-label="Close" @click="dialog?.close()">
      <AppIcon name="close" />
    </button>
  </dialog>
</template>

<style scoped>
dialog {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  width: min(560px, 100vw - 24px);
  max-width: none;
  margin: auto;
  padding: 24px;
  color: inherit;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
  box-shadow: var(--shadow);
}

.wide {
  width: min(860px, 100vw - 24px);
}

dialog::backdrop {
  background: rgb(6 7 11 / 0.72);
}

h2 {
  padding-right: 36px;
  overflow-wrap: anywhere;
}

.close {
  position: absolute;
  top: 14px;
  right: 14px;
}
</style>

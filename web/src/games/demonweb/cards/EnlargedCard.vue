<!-- The card under the mouse or the keyboard, enlarged, and always wholly on the screen. -->
<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { clamp } from "../../../ui/geometry";
import { useDemonwebTable } from "../play/table";
import CardView from "./CardView.vue";

const { question } = defineProps<{
  /** The bar that says what is being asked, which must stay readable. */
  question?: HTMLElement;
}>();

const GAP = 10;

const { display, hovered } = useDemonwebTable();
const box = useTemplateRef("enlarged");
// Only an element inside a modal dialog can be drawn over that dialog.
const dialog = computed(() => hovered.value?.beside.closest("dialog"));

watchPostEffect(() => {
  if (!hovered.value || !box.value) return;
  const card = hovered.value.beside.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box.value;
  const bar = dialog.value ? undefined : question?.getBoundingClientRect();
  const above = card.height > card.width && card.top > height + 2 * GAP;
  const beside = card.right + width + 2 * GAP < innerWidth ? card.right + GAP : card.left - GAP - width;
  const x = clamp(above ? card.left + (card.width - width) / 2 : beside, GAP, innerWidth - width - GAP);
  const y = above ? card.top - GAP - height : card.top + (card.height - height) / 2;
  const floor = bar && x < bar.right && x + width > bar.left ? bar.top : innerHeight;
  box.value.style.left = `${x}px`;
  box.value.style.top = `${Math.max(0, clamp(y, GAP, floor - height - GAP))}px`;
});
</script>

<template>
  <Teleport v-if="hovered" :key="hovered.card" :to="dialog" :disabled="!dialog">
    <div ref="enlarged" class="enlarged" aria-hidden="true">
      <CardView :face="display.cards[hovered.card]" large />
    </div>
  </Teleport>
</template>

<style scoped>
.enlarged {
  position: fixed;
  z-index: 10;
  font-size: 16px;
  pointer-events: none;
  border-radius: 0.8em;
  box-shadow: var(--shadow);
  /* The delay keeps a passing mouse from enlarging the card. */
  animation: fade-in 0.12s 0.35s backwards;
}
</style>

<!-- The card under the mouse or the keyboard, enlarged, and always wholly on the screen. -->
<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from "vue";
import { clamp } from "../../common/geometry";
import { useGame } from "../play/game";
import CardView from "./CardView.vue";

const GAP = 10;

const { hovered } = useGame();
const loupe = useTemplateRef("loupe");

watchPostEffect(() => {
  if (!hovered.value || !loupe.value) return;
  // As a popover it lies over any dialog.
  loupe.value.togglePopover(true);
  const [card, { offsetWidth: width, offsetHeight: height }] = [
    hovered.value.beside.getBoundingClientRect(),
    loupe.value,
  ];
  const above = card.height > card.width && card.top > height + 2 * GAP;
  const beside = card.right + width + 2 * GAP < innerWidth ? card.right + GAP : card.left - GAP - width;
  const x = above ? card.left + (card.width - width) / 2 : beside;
  const y = above ? card.top - GAP - height : card.top + (card.height - height) / 2;
  loupe.value.style.left = `${clamp(x, GAP, innerWidth - width - GAP)}px`;
  loupe.value.style.top = `${clamp(y, GAP, innerHeight - height - GAP)}px`;
});
</script>

<template>
  <div v-if="hovered" ref="loupe" :key="hovered.card" class="loupe" popover="manual" aria-hidden="true">
    <CardView :card="hovered.card" large />
  </div>
</template>

<style scoped>
.loupe {
  position: fixed;
  inset: auto;
  padding: 0;
  overflow: visible;
  font-size: 16px;
  color: inherit;
  pointer-events: none;
  background: none;
  border: 0;
  border-radius: 0.8em;
  box-shadow: var(--shadow);
  /* A mouse that is only passing should not set it off. */
  animation: fade-in 0.12s 0.35s backwards;
}
</style>

<!-- A card that plays its offer when clicked. With no offer, or one that needs confirming, it opens CardDialog. -->
<script setup lang="ts">
import { computed, nextTick, onBeforeUnmount, useTemplateRef, watch } from "vue";
import { labelOf, needsConfirmation, type Offer } from "../play/offers";
import { useDemonwebTable } from "../play/table";
import CardView from "./CardView.vue";

const { card, offer, why } = defineProps<{
  card: string;
  offer?: Offer;
  row?: boolean;
  copies?: number;
  /** Why the card is not on offer. */
  why?: string;
}>();

const table = useDemonwebTable();
const button = useTemplateRef("button");

const suggested = computed(() => table.suggestions.is(offer?.action));

// A suggested card may be scrolled out of its row, or be in a drawer that is still opening.
watch(suggested, async (now) => {
  await nextTick();
  if (now) button.value?.scrollIntoView({ block: "nearest", inline: "nearest" });
});

function click(): void {
  leave();
  if (offer && !needsConfirmation(offer, table.view.value)) table.act(offer.action);
  else table.opened.value = { card, offer, why };
}

function enter({ pointerType }: PointerEvent): void {
  if (pointerType === "mouse" && button.value) table.hovered.value = { card, beside: button.value };
}

function focus(): void {
  if (button.value?.matches(":focus-visible")) table.hovered.value = { card, beside: button.value };
}

function leave(): void {
  if (table.hovered.value?.beside === button.value) table.hovered.value = undefined;
}

onBeforeUnmount(leave);
</script>

<template>
  <button
    ref="button"
    type="button"
    :class="{ offered: offer, suggested, row }"
    :data-card="card"
    :data-action="offer?.action"
    @click="click"
    @pointerenter="enter"
    @pointerleave="leave"
    @focus="focus"
    @blur="leave"
  >
    <span v-if="offer" class="unseen">{{ labelOf(offer, table) }}: </span>
    <CardView :face="table.display.cards[card]" :row="row" />
    <span v-if="copies !== undefined" class="copies">×{{ copies }}</span>
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: block;
  flex: none;
  padding: 0;
  cursor: zoom-in;
  touch-action: manipulation;
  user-select: none;
  background: none;
  border: 0;
  border-radius: 0.8em;
  transition:
    box-shadow 0.2s,
    translate 0.15s;
}

button:focus-visible {
  outline-width: 3px;
}

.row {
  width: 100%;
  height: 100%;
}

.offered {
  cursor: pointer;
  box-shadow:
    0 0 0 2px var(--offer),
    0 0 12px color-mix(in srgb, var(--offer) 45%, transparent);
}

.suggested {
  box-shadow:
    0 0 0 4px var(--suggested),
    0 0 18px var(--suggested);
}

.copies {
  position: absolute;
  top: 0.3em;
  right: 0.3em;
  padding: 0 0.45em;
  font-weight: 600;
  background: var(--raised);
  border-radius: 0.6em;
}

.row .copies {
  top: auto;
  bottom: 0.3em;
  color: var(--quiet);
}

@media (hover: hover) {
  .offered:hover {
    translate: 0 -3px;
  }

  .offered.row:hover {
    translate: 3px 0;
  }
}
</style>

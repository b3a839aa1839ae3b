<!-- The cards played this turn, and the effects that wait for the turn's end. -->
<script setup lang="ts">
import { computed, watch } from "vue";
import CardButton from "../cards/CardButton.vue";
import CardEmblem from "../cards/CardEmblem.vue";
import { stacked } from "../cards/stacks";
import { useDemonwebTable } from "./table";

const { small } = defineProps<{ small: boolean }>();
const { view, display, shown, offers, opened, hovered } = useDemonwebTable();

/** The card whose question is open, or that another player has just played, bought or lost. */
const featured = computed(() => {
  const { byOthers, events } = shown.value;
  const event = byOthers ? events.find(({ data }) => data.card || data.cards) : undefined;
  const card = (event?.data.card ?? (event?.data.cards as string[] | undefined)?.[0]) as string | undefined;
  const caption = { recruit: "Recruited", promote: "Promoted", devour: "Devoured", discard: "Discarded" }[
    event?.kind ?? ""
  ];
  if (card && caption) return { card, caption };
  // The card would cover the part of the map that it asks about.
  if ((small && !byOthers) || offers.value.some(({ at }) => at)) return undefined;
  if (view.value.prompt) return { card: view.value.prompt.card };
  return card && !display.cards[card].plain ? { card } : undefined;
});

// A button that is removed under the mouse gets no `pointerleave`.
watch(
  () => view.value.playArea.join(),
  () => {
    if (hovered.value?.beside.closest(".in-play li")) hovered.value = undefined;
  },
);

function point(card: string, { pointerType, currentTarget }: PointerEvent): void {
  if (pointerType === "mouse") hovered.value = { card, beside: currentTarget as HTMLElement };
}
</script>

<template>
  <section aria-label="In play">
    <div v-if="featured" :key="featured.card" class="featured">
      <p v-if="featured.caption">{{ featured.caption }}</p>
      <CardButton :card="featured.card" />
    </div>
    <p v-for="({ line }, at) in view.atEndOfTurn" :key="at" class="later">At end of turn: {{ line }}</p>
    <TransitionGroup tag="ul" name="chip">
      <li v-for="{ card, copies } in stacked(view.playArea)" :key="card">
        <button
          type="button"
          :data-aspect="display.cards[card].aspect ?? ''"
          @click="opened = { card }"
          @pointerenter="point(card, $event)"
          @pointerleave="hovered = undefined"
        >
          <span class="unseen">In play: {{ display.cards[card].name }}</span>
          <CardEmblem :shapes="display.cards[card].emblem" /><span v-if="copies">×{{ copies }}</span>
        </button>
      </li>
    </TransitionGroup>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 5px;
  justify-items: start;
  font-size: 12px;
  pointer-events: none;
}

.featured {
  animation: demonweb-rise 0.25s ease-out;
}

.featured p {
  font-size: 0.9rem;
  font-weight: 600;
  text-align: center;
  text-shadow: 0 0 6px #000;
}

.later {
  padding: 2px 8px;
  font-size: 0.8rem;
  color: var(--accent);
  background: var(--panel);
  border-radius: 8px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  padding: 0;
  list-style: none;
}

li button {
  display: flex;
  align-items: center;
  padding: 3px;
  pointer-events: auto;
  cursor: zoom-in;
  background: var(--card);
  border: 1px solid color-mix(in srgb, var(--aspect) 55%, var(--card));
  border-radius: 8px;
}

li svg {
  width: 28px;
  height: 28px;
}

.chip-enter-active {
  animation: demonweb-rise 0.25s ease-out;
}
</style>

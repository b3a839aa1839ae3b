<!-- The cards played this turn, and what waits for its end. -->
<script setup lang="ts">
import { computed, watch } from "vue";
import CardButton from "../cards/CardButton.vue";
import CardEmblem from "../cards/CardEmblem.vue";
import { stacked } from "../cards/stacks";
import { useGame } from "./game";

const { small } = defineProps<{ small: boolean }>();
const { view, display, shown, offers, opened, hovered } = useGame();

/** The card that is asking, or that somebody else has just played, bought or lost. */
const featured = computed(() => {
  const { theirs, events } = shown.value;
  const told = theirs ? events.find(({ data }) => data.card || data.cards) : undefined;
  const card = (told?.data.card ?? (told?.data.cards as string[] | undefined)?.[0]) as string | undefined;
  const deed = { recruit: "Recruited", promote: "Promoted", devour: "Devoured", discard: "Discarded" }[
    told?.kind ?? ""
  ];
  if (card && deed) return { card, deed };
  // It would hide what it asks about.
  if ((small && !theirs) || offers.value.some(({ at }) => at)) return undefined;
  if (view.value.prompt) return { card: view.value.prompt.card };
  return card && !display.cards[card].plain ? { card } : undefined;
});

// A chip that goes from under the mouse is never told that the mouse has left it.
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
      <p v-if="featured.deed">{{ featured.deed }}</p>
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
  animation: caverns-rise 0.25s ease-out;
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
  animation: caverns-rise 0.25s ease-out;
}
</style>

<script setup lang="ts">
import { computed } from "vue";
import CardButton from "../cards/CardButton.vue";
import { spread, stacked } from "../cards/stacks";
import { COLOURS } from "../houses";
import PieceIcon from "../PieceIcon.vue";
import { useDemonwebTable } from "./table";

const { small } = defineProps<{ small: boolean }>();

const MOST_SPREAD = 5;

const table = useDemonwebTable();
const { view, display, hotSeat, replaying } = table;
const cards = computed(() =>
  (small || view.value.hand.length > MOST_SPREAD ? stacked : spread)(view.value.hand),
);
const why = computed(() => {
  if (table.offers.value.length) return "Answer the question first.";
  const toCome = hotSeat.shared.value || table.playsMyself(seat.value);
  return toCome && view.value.phase !== "over" ? "Wait for your turn." : undefined;
});
const seat = computed(() => view.value.seat ?? 0);
const title = computed(() =>
  replaying || hotSeat.shared.value ? `${display.houses[seat.value].name}’s hand` : "Your hand",
);
</script>

<template>
  <section :aria-label="title" :class="{ shared: hotSeat.shared.value }">
    <b
      v-if="hotSeat.shared.value && (hotSeat.nextSeat.value !== null || !hotSeat.hidden.value)"
      class="owner"
    >
      <PieceIcon :colour="COLOURS[seat]" /> {{ title }}
    </b>
    <button
      v-if="hotSeat.nextSeat.value !== null && !table.hasBacklog.value"
      type="button"
      class="button primary"
      :disabled="hotSeat.pausing.value"
      @click="hotSeat.revealHand"
    >
      Show my hand
    </button>
    <p v-else-if="hotSeat.hidden.value" class="quiet">
      {{ view.phase === "over" ? "Pick a house to see its cards." : "Hands are hidden between turns." }}
    </p>
    <template v-else>
      <TransitionGroup :key="`${view.seat}`" tag="ul" name="card" :class="{ five: !small }">
        <li v-for="{ key, card, copies } in cards" :key="key">
          <CardButton :card="card" :copies="copies" :offer="table.offerFor(card, 'hand')" :why="why" />
        </li>
      </TransitionGroup>
      <p v-if="!cards.length" class="quiet">
        {{ replaying ? "No cards in hand." : "You draw a new hand when your turn ends." }}
      </p>
    </template>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: calc(14.2em + 16px) / minmax(0, 1fr);
  container-type: inline-size;
  font-size: 12px;
}

section > * {
  grid-area: 1 / 1;
}

.shared {
  padding-top: 16px;
}

.owner {
  place-self: start center;
  margin-top: -14px;
  font-size: 0.85rem;
  font-weight: 600;
  line-height: 16px;
}

.five {
  font-size: clamp(10px, (100cqw - 50px) / 55, 1em);
}

ul {
  position: relative;
  display: flex;
  gap: 7px;
  justify-self: center;
  max-width: 100%;
  padding: 6px 10px;
  overflow: auto hidden;
  list-style: none;
  scrollbar-width: thin;
}

p,
.primary {
  place-self: center;
  font-size: 0.95rem;
}

.card-enter-active,
.card-leave-active,
.card-move {
  transition:
    opacity 0.25s,
    transform 0.25s,
    margin 0.25s;
}

.card-leave-active {
  pointer-events: none;
}

.card-enter-from {
  opacity: 0;
  transform: translateY(40px);
}

.card-leave-to {
  margin-right: calc(-11em - 7px);
  opacity: 0;
  transform: translateY(-40px);
}
</style>

<script setup lang="ts">
import { computed } from "vue";
import CardFace from "../CardFace.vue";
import SideMark from "../SideMark.vue";
import { playSound } from "../sounds";
import { useSkirmishTable } from "./table";

const emit = defineEmits<{ press: [event: PointerEvent, slot: number]; look: [card?: string] }>();
const { view, cards, guides, actions, selection, hotSeat, hasBacklog, display, replaying, suggested } =
  useSkirmishTable();

const hand = computed(() =>
  view.value.hand.map((card, slot, all) => ({
    card,
    slot,
    key: `${card} ${slot - all.indexOf(card)}`,
    playable: actions.value.length > 0 && `card:${card}` in guides.value.choices,
    pointed: slot === all.indexOf(suggested.value?.card ?? ""),
  })),
);

const { shared } = hotSeat;
const owner = computed(() => `${display.sides[view.value.seat ?? 0]}’s hand`);

function enter({ pointerType }: PointerEvent, card: string): void {
  if (pointerType !== "mouse") return;
  playSound("hover");
  emit("look", card);
}
</script>

<template>
  <section :class="{ labelled: shared }" :aria-label="replaying || shared ? owner : 'Your hand'">
    <b v-if="shared && !hotSeat.hidden.value" class="owner" :data-seat="view.seat"
      ><SideMark :seat="view.seat ?? 0" /> {{ owner }}</b
    >
    <button
      v-if="hotSeat.nextSeat.value !== null && !hasBacklog"
      type="button"
      class="button primary"
      :disabled="hotSeat.pausing.value"
      @click="hotSeat.revealHand"
    >
      Show {{ display.sides[hotSeat.nextSeat.value] }}’s hand
    </button>
    <TransitionGroup v-else-if="!hotSeat.hidden.value" :key="`${view.seat}`" name="card">
      <button
        v-for="{ card, slot, key, playable, pointed } in hand"
        :key="key"
        type="button"
        class="card"
        :class="{ playable, suggested: pointed, waiting: !playable && actions.length }"
        :data-slot="slot"
        :data-card="card"
        :aria-pressed="selection.slot.value === slot"
        :aria-keyshortcuts="`${slot + 1}`"
        @focus="$emit('look', card)"
        @blur="$emit('look')"
        @pointerdown="$emit('press', $event, slot)"
        @pointerenter="enter($event, card)"
        @pointerleave="$emit('look')"
        @click="!$event.detail && selection.selectCard(slot)"
      >
        <CardFace :card="cards[card]" />
      </button>
    </TransitionGroup>
  </section>
</template>

<style scoped>
section {
  position: relative;
  display: flex;
  flex-wrap: var(--hand-wrap, nowrap);
  gap: 0.6em;
  place-content: center;
  align-items: center;
  min-height: 12em;
  font-size: var(--card-size);
}

.labelled {
  border-bottom: 12px solid transparent;
}

.owner {
  position: absolute;
  inset: auto 0 -10px;
  z-index: 1;
  width: fit-content;
  margin-inline: auto;
  padding: 0 0.6em;
  font-size: 0.82rem;
  font-weight: 600;
  line-height: 17px;
  color: var(--side);
  pointer-events: none;
  background: var(--ground);
  border-radius: 1em;
}

.primary {
  font-size: 1rem;
}

.card {
  min-width: 0;
  padding: 0;
  cursor: pointer;
  touch-action: none;
  user-select: none;
  background: none;
  border: 0;
  border-radius: 0.9em;
  transition:
    translate 0.15s,
    filter 0.2s,
    box-shadow 0.2s;
}

.playable {
  box-shadow:
    0 0 0 2px var(--mana),
    0 0 14px rgb(111 185 255 / 0.5);
}

.waiting {
  filter: brightness(0.72) saturate(0.7);
}

.suggested {
  box-shadow:
    0 0 0 4px var(--suggested),
    0 0 18px var(--suggested);
  filter: none;
}

.card[aria-pressed="true"] {
  box-shadow:
    0 0 0 3px var(--aim),
    0 0 18px var(--aim);
  filter: none;
  translate: 0 -0.6em;
}

@media (hover: hover) {
  .card:hover {
    translate: 0 -0.6em;
  }
}

.card-enter-active,
.card-move {
  transition:
    opacity 0.35s,
    transform 0.35s;
}

.card-enter-from {
  opacity: 0;
  transform: translateY(3em);
}

.card-leave-active {
  display: none;
}
</style>

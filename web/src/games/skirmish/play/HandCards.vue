<!-- The general's power and the hand, or the button that uncovers them. -->
<script setup lang="ts">
import { computed } from "vue";
import { pictureUrlOf } from "../pictures";
import SideMark from "../SideMark.vue";
import StatBadge from "../StatBadge.vue";
import { playSound } from "../sounds";
import HandCard from "./HandCard.vue";
import { useSkirmishTable } from "./table";
import { describeCard } from "./text";

const emit = defineEmits<{ press: [event: PointerEvent, slot: number] }>();
const table = useSkirmishTable();
const { view, cards, guides, actions, selection, hotSeat, hasBacklog, display, replaying, suggested } = table;
const { looked, open } = table.inspection;

const costOf = (card: string) => guides.value.costs.get(card) ?? cards[card].cost;

/** The attributes and listeners of a card's button. */
function buttonFor(card: string, slot: number, isFirstCopy: boolean) {
  const playable = actions.value.length > 0 && `card:${card}` in guides.value.choices;
  const leave = () => {
    if (looked.value?.card === card && !open.value) looked.value = undefined;
  };
  return {
    class: {
      playable,
      suggested: isFirstCopy && suggested.value?.cards.includes(card),
      waiting: !playable && actions.value.length,
    },
    "data-slot": slot,
    "aria-pressed": selection.slot.value === slot,
    "aria-keyshortcuts": `${slot + 1}`,
    onFocus: () => {
      looked.value = { card };
    },
    onBlur: leave,
    onPointerdown: (event: PointerEvent) => emit("press", event, slot),
    onPointerenter: ({ pointerType }: PointerEvent) => {
      if (pointerType !== "mouse") return;
      playSound("hover");
      looked.value = { card };
    },
    onPointerleave: leave,
    onClick: ({ detail }: MouseEvent) => detail || selection.selectCard(slot),
  };
}

const hand = computed(() =>
  view.value.hand.map((card, slot, all) => ({ card, slot, copy: slot - all.indexOf(card) })),
);
const power = computed(() => cards[table.powerOf(view.value.seat ?? 0) ?? ""]);
const powerReady = computed(() => view.value.sides[view.value.seat ?? 0].powerReady);

const { shared } = hotSeat;
const owner = computed(() => `${display.sides[view.value.seat ?? 0]}’s hand`);
</script>

<template>
  <section :aria-label="replaying || shared ? owner : 'Your hand'">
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
    <template v-else-if="!hotSeat.hidden.value">
      <button
        v-if="power"
        type="button"
        class="power"
        :class="{ spent: !powerReady }"
        v-bind="buttonFor(power.id, selection.powerSlot, true)"
        :data-power="power.id"
      >
        <img :src="pictureUrlOf(power.picture)" alt="" draggable="false">
        <StatBadge kind="mana" :value="power.cost" aria-hidden="true" />
        <span class="unseen"
          >Power, {{ powerReady ? "ready" : "not ready" }}: {{ describeCard(power, power.cost) }}</span
        >
      </button>
      <TransitionGroup :key="`${view.seat}`" name="card">
        <button
          v-for="{ card, slot, copy } in hand"
          :key="`${card} ${copy}`"
          type="button"
          class="card"
          v-bind="buttonFor(card, slot, !copy)"
          :data-card="card"
        >
          <HandCard :card="cards[card]" :cost="costOf(card)" aria-hidden="true" />
          <span class="unseen">{{ describeCard(cards[card], costOf(card)) }}</span>
        </button>
      </TransitionGroup>
    </template>
  </section>
</template>

<style scoped>
section {
  position: relative;
  display: flex;
  flex-wrap: var(--hand-wrap, nowrap);
  gap: var(--hand-gap);
  place-content: center;
  align-items: center;
  min-width: 0;
}

.owner {
  position: absolute;
  inset: auto 0 var(--owner-drop, 0);
  z-index: 1;
  width: fit-content;
  margin-inline: auto;
  padding: 0 0.6em;
  font-size: 12px;
  font-weight: 600;
  line-height: 14px;
  color: var(--side);
  pointer-events: none;
  background: var(--ground);
  border-radius: 1em;
}

.card,
.power {
  position: relative;
  min-width: 0;
  padding: 0;
  cursor: pointer;
  touch-action: none;
  user-select: none;
  background: none;
  border: 0;
  transition:
    translate 0.15s,
    filter 0.2s,
    box-shadow 0.2s;
}

.card {
  flex: 0 1 var(--card-basis);
  height: var(--card-tall);
  container-type: size;
  border-radius: calc(var(--card-tall) / 18 + 4px);
}

.power {
  flex: none;
  width: var(--power-size);
  height: var(--power-size);
  margin-right: 2px;
  background: radial-gradient(circle, #4a3d86, var(--panel) 75%);
  border: 2px solid #8b7fd0;
  border-radius: 50%;
}

.power img {
  display: block;
  width: 100%;
}

.power b {
  position: absolute;
  top: -6px;
  left: -3px;
  font-size: max(12px, var(--power-size) / 5);
}

.spent {
  border-color: var(--line);
  border-style: dashed;
}

.spent img {
  opacity: 0.55;
  filter: grayscale(1);
}

.playable {
  box-shadow:
    0 0 0 2px var(--mana),
    0 0 14px rgb(111 185 255 / 0.5);
}

.waiting {
  filter: brightness(0.75) saturate(0.7);
}

.suggested {
  box-shadow:
    0 0 0 4px var(--suggested),
    0 0 18px var(--suggested);
  filter: none;
}

[aria-pressed="true"] {
  box-shadow:
    0 0 0 3px var(--aim),
    0 0 18px var(--aim);
  filter: none;
  translate: 0 calc(var(--card-tall) / -22);
}

@media (hover: hover) {
  .card:hover {
    translate: 0 calc(var(--card-tall) / -22);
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

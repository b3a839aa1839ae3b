<!-- The opening hand, laid over the board, for marking the cards to swap. -->
<script setup lang="ts">
import { computed } from "vue";
import AppIcon from "../../../ui/AppIcon.vue";
import CardFace from "../CardFace.vue";
import CardTerms from "../CardTerms.vue";
import CardSummary from "./CardSummary.vue";
import { useSkirmishTable } from "./table";
import { describeCard } from "./text";

const { view, cards, catalogue, opening, shape, suggested } = useSkirmishTable();
const { marked } = opening;

const terms = computed(() => view.value.hand.flatMap((card) => cards[card].terms));

function isSuggested(card: string, slot: number): boolean {
  const copies = suggested.value?.cards.filter((it) => it === card).length ?? 0;
  return slot - view.value.hand.indexOf(card) < copies;
}
</script>

<template>
  <section :class="shape" aria-label="Opening hand">
    <div class="cards">
      <button
        v-for="(card, slot) in view.hand"
        :key="slot"
        type="button"
        :class="{ suggested: isSuggested(card, slot) }"
        :data-opening="card"
        :aria-pressed="marked.includes(slot)"
        :aria-keyshortcuts="`${slot + 1}`"
        @click="opening.toggle(slot)"
      >
        <component :is="shape === 'wide' ? CardFace : CardSummary" :card="cards[card]" aria-hidden="true" />
        <span class="unseen">{{ describeCard(cards[card], cards[card].cost) }}</span>
        <span v-if="marked.includes(slot)" class="stamp" aria-hidden="true"><AppIcon name="swap" />Swap</span>
      </button>
    </div>
    <CardTerms class="meanings" :marks="terms" :catalogue="catalogue" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 12px;
  align-content: safe center;
  min-height: 0;
  padding: 6px;
  overflow-y: auto;
  font-size: 13px;
  background: #0a0e20;
  animation: fade-in 0.25s ease-out;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
  gap: 5px;
}

button {
  position: relative;
  padding: 3px 6px;
  cursor: pointer;
  touch-action: manipulation;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 12px;
  transition: box-shadow 0.15s;
}

.suggested {
  box-shadow: 0 0 0 3px var(--suggested);
}

[aria-pressed="true"] {
  box-shadow: 0 0 0 3px var(--aim);
}

.stamp {
  position: absolute;
  bottom: 3px;
  left: 2px;
  display: flex;
  gap: 0.2em;
  align-items: center;
  padding: 0 0.4em;
  font-weight: 700;
  color: var(--on-accent);
  background: var(--aim);
  border-radius: 1em;
}

.stamp svg {
  width: 1.1em;
  height: 1.1em;
  stroke-width: 2.6;
}

.meanings {
  padding-inline: 6px;
}

.wide {
  gap: 1.6em;
  font-size: clamp(13px, min(1.15vw, 2vh), 18px);
  background: linear-gradient(transparent, rgb(7 10 24 / 0.86) 6% 94%, transparent);

  & .cards {
    display: flex;
    gap: 1em;
    justify-content: center;
  }

  & button {
    display: grid;
    padding: 0;
    border: 0;
    border-radius: 0.9em;
  }

  & .stamp {
    inset: -0.7em 0 auto;
    width: fit-content;
    margin: auto;
    padding: 0.1em 0.7em;
  }

  & .meanings {
    justify-self: center;
    max-width: 60em;
  }
}
</style>

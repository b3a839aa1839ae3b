<script setup lang="ts">
import { computed, ref } from "vue";
import AppDialog from "../../../ui/AppDialog.vue";
import CardButton from "../cards/CardButton.vue";
import CardPile from "../cards/CardPile.vue";
import { useDemonwebTable } from "./table";

const table = useDemonwebTable();
const { view, display, offers } = table;
const open = ref<"deck" | "devoured" | null>(null);

const shopping = computed(() => table.can("end"));
const topDevoured = computed(() => (view.value.turn.buysDevoured ? view.value.devoured.at(-1) : undefined));

function why(card: string): string {
  if (view.value.supply[card] === 0) return "Its pile has run out.";
  const cost = `It costs ${display.cards[card].cost} influence`;
  return shopping.value ? `${cost}, and you have ${view.value.turn.influence}.` : `${cost}.`;
}
</script>

<template>
  <section aria-label="Market">
    <ul :class="{ choosing: offers.some(({ zone }) => zone === 'market') }">
      <li v-for="(card, slot) in view.market" :key="slot" class="slot">
        <Transition name="deal">
          <CardButton
            v-if="card"
            :key="card"
            :card="card"
            :offer="table.offerFor(card, 'market')"
            :why="why(card)"
            row
          />
        </Transition>
      </li>
      <li v-for="(left, card) in view.supply" :key="card" class="supply" :class="{ empty: !left }">
        <CardButton
          :card="`${card}`"
          :offer="table.offerFor(`${card}`, 'market')"
          :why="why(`${card}`)"
          :copies="left"
          row
        />
      </li>
      <li v-if="topDevoured" class="slot">
        <CardButton
          :card="topDevoured"
          :offer="table.offerFor(topDevoured, 'devoured')"
          :why="why(topDevoured)"
          row
        />
      </li>
    </ul>
    <slot />
    <div class="piles">
      <button type="button" class="button" @click="open = 'deck'">
        Deck <b>{{ view.marketDeck.length }}</b>
      </button>
      <button type="button" class="button" @click="open = 'devoured'">
        Devoured <b>{{ view.devoured.length }}</b>
      </button>
      <button
        v-if="display.junk"
        type="button"
        class="button"
        @click="table.opened.value = { card: display.junk, why: `${view.junk} are left in the pile.` }"
      >
        Junk <b>{{ view.junk }}</b>
      </button>
    </div>
    <AppDialog v-if="open" title="The market" wide @close="open = null">
      <CardPile
        v-if="open === 'deck'"
        title="Still to come"
        :cards="view.marketDeck"
        note="in no order. The last round starts when they run out"
      />
      <CardPile
        v-else
        title="Devoured"
        :cards="[...view.devoured].reverse()"
        note="the top one first"
        in-order
      />
    </AppDialog>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  grid-template-columns: minmax(0, 1fr);
}

ul {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 4px 10px 6px;
  overflow: hidden auto;
  font-size: 12.5px;
  list-style: none;
}

.slot {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: minmax(0, 1fr);
  min-height: 4.8em;
  background: var(--ground);
  border-radius: 0.8em;
}

.slot > * {
  grid-area: 1 / 1;
}

.supply {
  flex: none;
  height: 4.2em;
}

.empty,
.choosing li:not(:has(.offered)) {
  opacity: 0.62;
}

.piles {
  display: flex;
  gap: 6px;
  padding: 2px 10px 8px;
}

.piles .button {
  flex: 1;
  gap: 0.35em;
  min-height: 34px;
  padding: 0 6px;
  font-size: 0.85rem;
  color: var(--quiet);
}

b {
  color: var(--text);
}

@media (min-width: 1100px) and (max-height: 820px) {
  ul {
    gap: 4px;
    font-size: 11px;
  }
}

/* A wide drawer has room for several columns. */
@media (orientation: landscape) and (max-height: 559px) {
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr));
    grid-auto-rows: max-content;
    gap: 4px;
    font-size: 11.5px;
  }
}

.deal-enter-active,
.deal-leave-active {
  transition:
    opacity 0.4s,
    translate 0.4s;
}

.deal-enter-active {
  transition-delay: 0.2s;
}

.deal-leave-active {
  pointer-events: none;
}

.deal-enter-from {
  opacity: 0;
  translate: -60% 0;
}

.deal-leave-to {
  opacity: 0;
  translate: 60% 0;
}
</style>

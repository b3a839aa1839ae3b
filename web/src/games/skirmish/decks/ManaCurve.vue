<!-- How many of a deck's cards there are at each cost. -->
<script setup lang="ts">
import { computed } from "vue";
import { count } from "../../../ui/text";
import { type Catalogue, type Copies, entriesOf } from "../catalogue";
import { COSTS, costGroup } from "./filters";

const { catalogue, cards } = defineProps<{ catalogue: Catalogue; cards: Copies }>();

const entries = computed(() => entriesOf(catalogue, cards));
const total = (of: typeof entries.value) => of.reduce((sum, { copies }) => sum + copies, 0);
const bars = computed(() =>
  COSTS.map((cost) => ({
    cost,
    copies: total(entries.value.filter(({ card }) => costGroup(card) === cost)),
  })),
);
// A least height keeps a new deck's first card from filling the chart.
const tallest = computed(() => Math.max(6, ...bars.value.map(({ copies }) => copies)));
const spoken = computed(() => bars.value.map(({ cost, copies }) => `${copies} at ${cost}`).join(", "));
const types = computed(() =>
  ["minion", "spell", "relic"]
    .map((type) => count(total(entries.value.filter(({ card }) => card.type === type)), type))
    .join(" · "),
);
</script>

<template>
  <div class="curve">
    <div class="bars" role="img" :aria-label="`Mana curve: ${spoken}`">
      <div v-for="{ cost, copies } in bars" :key="cost">
        <span>{{ copies || "" }}</span>
        <i :style="{ height: `${(36 * copies) / tallest}px` }" />
        <b>{{ cost }}</b>
      </div>
    </div>
    <p class="quiet">{{ types }}</p>
  </div>
</template>

<style scoped>
.curve {
  font-size: 0.8rem;
  line-height: 1.3;
  text-align: center;
}

.bars {
  display: flex;
  gap: 5px;
  align-items: end;
  height: 74px;
}

.bars > div {
  display: grid;
  flex: 1;
}

i {
  background: linear-gradient(var(--mana), color-mix(in srgb, var(--mana) 45%, var(--panel)));
  border-radius: 5px 5px 0 0;
  transition: height 0.2s;
}

b {
  font-weight: 600;
  color: var(--mana);
  border-top: 1px solid var(--line);
}
</style>

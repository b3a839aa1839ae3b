<!-- The whole text of a card, a unit or a tile, with the meaning of every mark. -->
<script setup lang="ts">
import { computed } from "vue";
import IconButton from "../../../ui/IconButton.vue";
import CardFace from "../CardFace.vue";
import CardTerms from "../CardTerms.vue";
import SideMark from "../SideMark.vue";
import CardSummary from "./CardSummary.vue";
import type { Subject } from "./inspection";
import { useSkirmishTable } from "./table";

const { subject } = defineProps<{ subject: Subject }>();
const { display, catalogue, shape, inspection } = useSkirmishTable();

const card = computed(() => {
  const { card, unit } = subject;
  return card && unit ? { ...card, attack: unit.attack, health: unit.health } : card;
});
const heading = computed(() => {
  const { seat, played, unit } = subject;
  if (seat === undefined) return "";
  if (played) return `${display.sides[seat]} plays`;
  return unit ? `${display.sides[seat]} · ${unit.health} of ${unit.fullHealth} health` : display.sides[seat];
});
/** Whether it has so much to say that the picture must make room. */
const wordy = computed(() => subject.marks.length + subject.note.length / 60 > 4);
const closable = computed(() => shape.value !== "wide" && !subject.played);
</script>

<template>
  <aside
    :aria-label="subject.played ? 'The card played' : 'Details'"
    :data-seat="subject.seat"
    :tabindex="closable ? 0 : undefined"
    :class="{ wordy }"
    data-inspector
  >
    <IconButton
      v-if="closable"
      class="bare close"
      icon="close"
      label="Close the details"
      @click="inspection.show(false)"
    />
    <b v-if="heading" class="heading"><SideMark :seat="subject.seat ?? 0" /> {{ heading }}</b>
    <component
      :is="shape === 'wide' ? CardFace : CardSummary"
      v-if="card"
      :card="card"
      :cost="subject.cost"
    />
    <p v-if="subject.note" class="note">{{ subject.note }}</p>
    <CardTerms v-if="shape === 'wide' || closable" :marks="subject.marks" :catalogue="catalogue" />
  </aside>
</template>

<style scoped>
aside {
  --card-width: 100%;
  --card-height: 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45em;
  align-content: start;
  padding: 0.6em;
  line-height: 1.25;
  background: #0d1226;
  border: 1px solid var(--side, var(--line));
  border-radius: 14px;
  box-shadow: var(--shadow);
  animation: fade-in 0.15s ease-out;
}

.wordy {
  --art-height: 3.6em;
}

aside:has(.close) {
  padding-right: 36px;
}

.close.close {
  position: absolute;
  top: 0;
  right: 0;
  min-width: 38px;
  padding: 0;
}

.heading {
  font-weight: 600;
  color: var(--side);
}

.note {
  color: var(--accent);
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>

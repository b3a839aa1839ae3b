<!-- A location's tooltip. With `choices` it is also a menu of the actions there. -->
<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { type Box, clamp } from "../../../ui/geometry";
import { sentence } from "../../../ui/text";
import { labelOf, type Offer } from "../play/offers";
import { useDemonwebTable } from "../play/table";
import RichText from "../RichText.vue";
import LocationPieces from "./LocationPieces.vue";
import { occupantsAt } from "./occupants";

const { at, beside } = defineProps<{
  at: string;
  beside: Box;
  choices: Offer[];
  aimed?: Offer;
  keyed: boolean;
}>();
defineEmits<{ choose: [offer: Offer] }>();

const GAP = 8;

const table = useDemonwebTable();
const { display, view } = table;
const tip = useTemplateRef("tip");
const location = computed(() => display.locations[at]);

const facts = computed(() => {
  const { players, seat, gems } = view.value;
  const { controlText } = occupantsAt(table, at);
  return [
    controlText !== undefined && controlText,
    seat !== null &&
      players[seat].presence.includes(at) &&
      `${table.replaying ? `${display.houses[seat].name} has` : "You have"} presence here.`,
    gems.includes(at) && `A troop here can take the gem for ${display.prices.takeGem} power.`,
    display.triads.some(({ sites }) => sites.includes(at)) && "One of the triad’s three sites.",
    ...location.value.facts,
  ].filter((fact) => fact !== false);
});

watchPostEffect(() => {
  const frame = tip.value?.offsetParent;
  if (!tip.value || !frame) return;
  const { offsetWidth: width, offsetHeight: height } = tip.value;
  const top = beside.y > height + 2 * GAP ? beside.y - height - GAP : beside.y + beside.height + GAP;
  tip.value.style.left = `${clamp(beside.x + (beside.width - width) / 2, GAP, frame.clientWidth - width - GAP)}px`;
  tip.value.style.top = `${clamp(top, GAP, frame.clientHeight - height - GAP)}px`;
});
</script>

<template>
  <div ref="tip" class="tip" :class="{ menu: choices.length }" role="tooltip">
    <h3>{{ sentence(location.title).slice(0, -1) }}</h3>
    <LocationPieces :at="at" />
    <p v-for="fact in facts" :key="fact" class="quiet"><RichText :text="fact" :houses="display.houses" /></p>
    <button
      v-for="offer in choices"
      :key="offer.action"
      type="button"
      class="button"
      :data-choice="offer.action"
      @click="$emit('choose', offer)"
    >
      {{ labelOf(offer, table) }}
    </button>
    <p v-if="aimed" class="aimed">{{ keyed ? "Enter" : "Click" }}: {{ labelOf(aimed, table) }}</p>
  </div>
</template>

<style scoped>
.tip {
  position: absolute;
  z-index: 3;
  display: grid;
  gap: 4px;
  width: max-content;
  max-width: 270px;
  padding: 10px 12px;
  font-size: 0.85rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
  pointer-events: none;
  background: color-mix(in srgb, var(--panel) 95%, transparent);
  border: 1px solid var(--line);
  border-radius: 12px;
  box-shadow: var(--shadow);
}

.menu {
  pointer-events: auto;
}

h3 {
  font-size: 1rem;
}

.button {
  padding: 0 0.7em;
  border-color: var(--offer);
}

.aimed {
  font-weight: 600;
  color: var(--offer);
}
</style>

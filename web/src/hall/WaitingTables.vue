<!-- The top of the front page: the offers and the tables that wait for the player. -->
<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { computed, watchEffect } from "vue";
import GameStrip from "./GameStrip.vue";
import HallSection from "./HallSection.vue";
import { useHall } from "./hall";
import TableRows from "./TableRows.vue";
import { awaitsMe, hasMyStandIn } from "./tables";

defineEmits<{ showTurns: [] }>();

const { games, lists } = useHall();
const offers = computed(() => lists.value.offers.filter(({ offer }) => offer === "received"));
const turns = computed(() => lists.value.turns);
const moreTurns = computed(() => lists.value.turnCount - turns.value.length);

const isWide = useMediaQuery("(min-width: 1140px)");
/** Whether these tables push the games' cards out of the first screen. */
const isCrowded = computed(() => {
  const counts = [offers.value.length, turns.value.length];
  return isWide.value ? Math.ceil(counts[0] / 3) + Math.ceil(counts[1] / 3) > 2 : counts[0] + counts[1] > 1;
});

watchEffect(() => {
  const lead =
    (turns.value.some(hasMyStandIn) && "A bot plays for you") ||
    (turns.value.some(awaitsMe) && "Your turn") ||
    (offers.value.length && "An offer");
  document.title = lead ? `● ${lead} · Tilehall` : "Tilehall";
});
</script>

<template>
  <GameStrip v-if="isCrowded" :games="games" />
  <HallSection v-if="offers.length" title="Offers"><TableRows :tables="offers" /></HallSection>
  <HallSection v-if="turns.length" title="Your turn">
    <template #aside>
      <button v-if="moreTurns > 0" type="button" class="link" @click="$emit('showTurns')">
        {{ moreTurns.toLocaleString("en") }} more
      </button>
    </template>
    <TableRows :tables="turns" />
  </HallSection>
</template>

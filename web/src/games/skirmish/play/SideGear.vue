<!-- A side's power and relics, as small pictures. -->
<script setup lang="ts">
import { computed } from "vue";
import { pictureUrlOf } from "../pictures";
import { gearOf } from "./gear";
import { useSkirmishTable } from "./table";

const { seat } = defineProps<{ seat: number }>();
const table = useSkirmishTable();
const { looked } = table.inspection;
const gear = computed(() => gearOf(table, seat));
</script>

<template>
  <TransitionGroup tag="span" name="gear" class="gear">
    <span
      v-for="{ key, card, charges, ready, note } in gear"
      :key="key"
      class="piece"
      :class="charges === undefined ? ['power', { ready }] : 'relic'"
      :data-gear="card.id"
      @pointerenter="$event.pointerType === 'mouse' && (looked = { card: card.id, seat, note })"
      @pointerleave="looked = undefined"
    >
      <img :src="pictureUrlOf(card.picture)" alt="">
      <span class="charges"><i v-for="charge in charges ?? 0" :key="charge" /></span>
      <span class="unseen">{{ card.name }}: {{ note }}</span>
    </span>
  </TransitionGroup>
</template>

<style scoped>
.gear {
  display: flex;
  gap: calc(var(--piece) / 9);
}

.piece {
  position: relative;
  flex: none;
  width: var(--piece);
  height: var(--piece);
  background: var(--raised);
  border: 1px solid var(--attack);
  border-radius: 22%;
  transition:
    opacity 0.4s,
    scale 0.4s,
    box-shadow 0.4s;
}

img {
  display: block;
  width: 100%;
}

.power {
  border: 1px dashed var(--quiet);
  border-radius: 50%;
}

.power:not(.ready) img {
  opacity: 0.5;
  filter: grayscale(1);
}

.ready {
  background: #4a3d86;
  border: 1px solid #fff;
  box-shadow: 0 0 7px 1px #a99bff;
}

.charges {
  position: absolute;
  inset: auto 0 -2px;
  display: flex;
  gap: 1px;
  justify-content: center;
}

.charges i {
  width: max(4px, var(--piece) / 5);
  aspect-ratio: 1;
  background: var(--attack);
  border-radius: 50%;
  box-shadow: 0 0 0 1px var(--ground);
}

.gear-enter-from,
.gear-leave-to {
  opacity: 0;
  scale: 1.8;
}
</style>

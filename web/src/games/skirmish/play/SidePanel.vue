<script setup lang="ts">
import { computed } from "vue";
import { isSuggestionEvent } from "../../../table/events";
import SeatTag from "../../../table/SeatTag.vue";
import AppIcon from "../../../ui/AppIcon.vue";
import { count } from "../../../ui/text";
import { pictureUrlOf } from "../pictures";
import SideMark from "../SideMark.vue";
import StatBadge from "../StatBadge.vue";
import { useSkirmishTable } from "./table";

const { seat } = defineProps<{ seat: number }>();
const { display, view, animation, isMine, shown } = useSkirmishTable();

const faction = display.factions[seat];
const side = computed(() => view.value.sides[seat]);
const asked = computed(
  () => shown.value.log.filter((event) => isSuggestionEvent(event) && event.data.seat === seat).length,
);
</script>

<template>
  <button
    type="button"
    :data-seat="seat"
    :data-active="view.toMove === seat"
    :title="`The deck of the ${faction.name}`"
  >
    <span class="portrait"><img :src="pictureUrlOf(faction.general.id)" alt=""></span>
    <span class="name">
      <b><SideMark :seat="seat" /> {{ display.sides[seat] }}</b>
      <SeatTag class="who" :seat="seat" :yours="isMine(seat)">{{ faction.name }}</SeatTag>
    </span>
    <StatBadge class="life" kind="health" :value="animation.animatedUnits.get(seat)?.health ?? 0" />
    <span class="mana">
      <b>{{ side.mana }}/{{ side.fullMana }}</b><span class="unseen"> mana</span>
      <i v-for="pip in Math.max(side.mana, side.fullMana)" :key="pip" :class="{ full: pip <= side.mana }" />
    </span>
    <span class="piles quiet"
      >Hand {{ side.handSize }} · Deck {{ side.deckSize }}
      <span v-if="asked" class="asked" :title="`Asked for ${count(asked, 'suggestion')}`" data-asked
        ><AppIcon name="bulb" /><span class="unseen">Suggestions asked for: </span>{{ asked }}</span
      >
    </span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  /* The rows are fixed, since a name in another alphabet can have a taller line and would move the board. */
  grid-template:
    "portrait name life" 1.2em
    "portrait mana life" 1.2em
    "portrait piles life" 1.1em
    / auto minmax(0, 1fr) auto;
  gap: 0 10px;
  align-items: center;
  width: min(350px, 100%);
  padding: 6px 12px 6px 6px;
  line-height: 1.2;
  text-align: left;
  white-space: nowrap;
  cursor: pointer;
  background: color-mix(in srgb, var(--panel) 90%, transparent);
  border: 2px solid var(--line);
  border-radius: 16px;
  transition: border-color 0.3s;
}

button[data-active="true"] {
  border-color: var(--side);
}

.portrait {
  grid-area: portrait;
  width: 56px;
  height: 56px;
  overflow: hidden;
  background: var(--raised);
  border-radius: 11px;
}

img {
  width: 104px;
  margin: -2px -24px;
}

.name {
  display: flex;
  grid-area: name;
  gap: 6px;
  align-items: baseline;
}

.name b {
  font-weight: 600;
}

.who,
.piles {
  font-size: 0.82rem;
}

.life {
  grid-area: life;
  font-size: 1.6rem;
}

.mana {
  display: flex;
  grid-area: mana;
  gap: 2px;
  align-items: center;
  color: var(--mana);
}

.mana b {
  margin-right: 4px;
}

.mana i {
  flex: 0 1 13px;
  aspect-ratio: 0.9;
  background: var(--line);
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  transition: background 0.3s;
}

.mana .full {
  background: var(--mana);
}

.piles {
  grid-area: piles;
}

.asked {
  position: relative;
  font-weight: 600;
  color: var(--suggested);
}

.asked svg {
  width: 1.15em;
  height: 1.15em;
  margin-block: -0.2em;
  stroke-width: 2.4;
}

@media (max-width: 760px), (max-height: 520px) {
  button {
    grid-template-areas: "portrait name name" "portrait mana life" "portrait piles life";
    gap: 0 4px;
    padding: 3px 6px 3px 4px;
  }

  .portrait {
    display: none;
  }

  .life {
    font-size: 1.25rem;
  }
}
</style>

<script setup lang="ts">
import { computed } from "vue";
import { isSuggestionEvent } from "../../../table/events";
import SeatTag from "../../../table/SeatTag.vue";
import AppIcon from "../../../ui/AppIcon.vue";
import { count } from "../../../ui/text";
import { pictureUrlOf } from "../pictures";
import SideMark from "../SideMark.vue";
import StatBadge from "../StatBadge.vue";
import SideGear from "./SideGear.vue";
import { useSkirmishTable } from "./table";

const { seat } = defineProps<{ seat: number }>();
const { display, view, animation, isMine, shown, cards, factionOf, dealt } = useSkirmishTable();

const faction = computed(() => factionOf(seat));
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
    :disabled="!dealt"
    aria-haspopup="dialog"
  >
    <span class="portrait"
      ><img v-if="faction" :src="pictureUrlOf(cards[faction.general].picture)" alt=""></span
    >
    <span class="name">
      <b><SideMark :seat="seat" /> {{ display.sides[seat] }}</b>
      <SeatTag class="who" :seat="seat" :yours="isMine(seat)">{{ dealt ? faction?.name : "" }}</SeatTag>
    </span>
    <StatBadge v-if="dealt" class="life" kind="health" :value="animation.units.get(seat)?.health ?? 0" />
    <span v-if="dealt" class="mana">
      <b>{{ side.mana }}/{{ side.fullMana }}</b><span class="unseen"> mana</span>
      <i v-for="pip in Math.max(side.mana, side.fullMana)" :key="pip" :class="{ full: pip <= side.mana }" />
    </span>
    <span v-else class="mana">{{ faction?.name ?? "No deck yet" }}</span>
    <SideGear class="gear" :seat="seat" />
    <span v-if="dealt" class="piles quiet"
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
    "portrait name name life" 1.2em
    "portrait mana gear life" 1.2em
    "portrait piles gear life" 1.1em
    / auto minmax(0, 1fr) auto auto;
  gap: 0 8px;
  align-items: center;
  width: min(430px, 100%);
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
  min-width: 0;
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

.gear {
  --piece: clamp(20px, 2.2vw, 32px);
  grid-area: gear;
}

.piles {
  grid-area: piles;
  overflow: clip;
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

@media (max-width: 1240px) {
  .portrait {
    display: none;
  }
}

.compact button {
  grid-template: "name name life" 15px "mana gear gear" 19px "piles piles piles" 13px / auto minmax(0, 1fr) auto;
  gap: 0 3px;
  width: min(260px, 100%);
  padding: 1px 4px 1px 5px;
  font-size: 13px;
  line-height: 1;
  border-width: 1px;
  border-radius: 10px;

  &[data-active="true"] {
    box-shadow:
      0 0 0 1px var(--side),
      inset 0 0 14px color-mix(in srgb, var(--side) 25%, transparent);
  }

  & .portrait {
    display: none;
  }

  & .name {
    gap: 4px;
    line-height: 15px;
  }

  & .who,
  & .piles {
    font-size: 12px;
  }

  & .life {
    width: 1.9em;
    height: 15px;
    font-size: inherit;
    border: 0;
    border-radius: 1em;
  }

  & .mana i {
    flex: none;
    width: 9px;
  }

  /* One crystal stands for them all, so that the relics have room. */
  & .mana i ~ i {
    display: none;
  }

  & .mana b {
    order: 1;
    margin: 0;
  }

  & .gear {
    --piece: 17px;
    justify-self: end;
  }
}
</style>

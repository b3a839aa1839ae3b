<script setup lang="ts">
import type { PlayerView } from "../../../backend/wire";
import SeatTag from "../../../table/SeatTag.vue";
import AppIcon, { type IconName } from "../../../ui/AppIcon.vue";
import { COLOURS } from "../houses";
import PieceIcon from "../PieceIcon.vue";
import RichText from "../RichText.vue";
import { TIERS } from "./scores";
import { useDemonwebTable } from "./table";

defineEmits<{ point: [seat: number | null]; open: [seat: number] }>();
const { view, display, isMine } = useDemonwebTable();

const holdings = (player: PlayerView): [IconName, number, string][] => [
  ["troop", player.troops, "troops left"],
  ["eye", player.spies, "spies left"],
  ["trophy", player.score.trophies, "trophies"],
  ["ring", player.innerCircle.length, "in the inner circle"],
  ["gem", player.gems, "gems"],
];

const holders = (triad: number, tier: string) =>
  COLOURS.filter((_, seat) => view.value.players[seat]?.triads[triad] === tier);
</script>

<template>
  <section aria-label="Houses">
    <button
      v-for="(player, seat) in view.players"
      :key="seat"
      type="button"
      :data-colour="COLOURS[seat]"
      :class="{ active: seat === view.active && view.phase !== 'over' }"
      @click="$emit('open', seat)"
      @pointerenter="$event.pointerType === 'mouse' && $emit('point', seat)"
      @pointerleave="$emit('point', null)"
      @focus="($event.target as Element).matches(':focus-visible') && $emit('point', seat)"
      @blur="$emit('point', null)"
    >
      <span class="name">
        <span
          ><PieceIcon :colour="COLOURS[seat]" /> <span class="unseen">House </span>{{
            display.houses[seat].name.replace("House ", "")
          }}</span
        >
        <SeatTag class="who" :seat="seat" :yours="isMine(seat)" />
      </span>
      <span class="score"><b :key="player.score.total">{{ player.score.total }}</b> VP</span>
      <span class="holdings">
        <span
          v-for="[ icon, count, words ] in holdings(player)"
          :key="icon"
          :class="[icon, { none: !count }]"
          :title="`${count} ${words}`"
        >
          <AppIcon :name="icon" />{{ count }}<span class="unseen"> {{ words }}</span>
        </span>
      </span>
      <span class="piles quiet"
        >Hand {{ player.handSize }} · Deck {{ player.deckSize }} · Discards {{ player.discard.length }}</span
      >
    </button>
    <details v-for="({ sites, bonuses }, triad) in display.triads" :key="triad" aria-label="Triad">
      <summary>
        {{ display.triads.length > 1 ? `Triad at ${display.locations[sites[0]].title}:` : "Triad:" }}
        <template v-for="(title, tier) in TIERS" :key="tier">
          <span v-for="colour in holders(triad, tier)" :key="colour"
            ><PieceIcon :colour="colour" /> {{ title }}
          </span>
        </template>
        <span v-if="view.players.every(({ triads }) => !triads[triad])" class="quiet">nobody holds it</span>
      </summary>
      <p class="quiet">
        {{ sites.map((at) => display.locations[at].title).join(", ") }}. Your turn’s end pays the best of:
      </p>
      <p v-for="(title, tier) in TIERS" :key="tier">{{ title }}: <RichText :text="bonuses[tier]" /></p>
    </details>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 6px;
  align-content: start;
  padding: 4px 10px 8px;
}

button {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 1px 6px;
  align-items: baseline;
  padding: 4px 10px 6px;
  line-height: 1.3;
  text-align: left;
  cursor: pointer;
  background: var(--card);
  border: 1px solid var(--line);
  border-radius: 12px;
  transition:
    border-color 0.3s,
    background 0.3s;
}

button:hover {
  background: var(--raised);
}

.active {
  background: color-mix(in srgb, var(--house) 12%, var(--card));
  border-color: var(--house);
}

.name {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
  align-items: baseline;
  font-weight: 600;
  white-space: nowrap;
}

.who,
.score,
.piles {
  font-size: 0.78rem;
  font-weight: 400;
}

b {
  display: inline-block;
  font-size: 1.3rem;
  color: var(--accent);
  animation: demonweb-bump 0.4s ease-out;
}

.holdings,
.piles {
  grid-column: 1 / -1;
}

.holdings,
.holdings > span {
  position: relative;
  display: flex;
  gap: 3px;
  align-items: center;
  justify-content: space-between;
  font-size: 0.9rem;
}

.holdings svg {
  width: 17px;
  height: 17px;
  color: var(--quiet);
}

.gem:not(.none) svg {
  color: var(--gem);
}

details {
  padding: 4px 10px;
  font-size: 0.85rem;
  border: 1px dashed var(--accent);
  border-radius: 12px;
}

summary {
  cursor: pointer;
}
</style>

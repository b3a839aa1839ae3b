<script setup lang="ts">
import PackLoadingNote from "../../hall/packs/PackLoadingNote.vue";
import PackReportDialog from "../../hall/packs/PackReportDialog.vue";
import SeatChoices from "../../hall/SeatChoices.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useStored } from "../../ui/storage";
import { gameClients, type Options } from "../registry";
import "./theme.css";
import type { Catalogue } from "./catalogue";
import DeckPicker from "./decks/DeckPicker.vue";
import { savedDecks } from "./decks/savedDecks";
import SideMark from "./SideMark.vue";
import { changeDeck, deckFor, storedChoices } from "./setup/choices";
import PackBar from "./setup/PackBar.vue";
import { packs, usePack } from "./setup/pack";

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [options: Options, seats: string[]] }>();

const choices = useStored(storedChoices).value;
const { pack, sides, catalogue, reported, failure, load, useOurs } = usePack();
const { decks: mine } = savedDecks;

const isBot = (seat: number) => choices.seats[seat].startsWith("bot:");
const isRandom = (seat: number) => isBot(seat) && Boolean(choices.decks?.[seat]?.random);

function pick(seat: number, deck: string): void {
  changeDeck(choices, seat, { deck, saved: mine.value.find(({ code }) => code === deck)?.id });
}

function start(from: Catalogue): void {
  const ready = from.all.decks;
  const decks = choices.seats.map((kind, seat) => {
    if (kind === "invite") return "choose";
    if (isRandom(seat)) return ready[Math.floor(Math.random() * ready.length)].id;
    return deckFor(choices, seat, from, mine.value);
  });
  emit("start", { decks, pack_file: pack.value?.file?.base64 }, choices.seats);
}

gameClients.get("skirmish")?.preload();
</script>

<template>
  <PackLoadingNote
    v-if="failure || !pack || !catalogue"
    :packs="packs"
    activity="Mustering the armies…"
    :failure="failure"
    @retry="load"
    @ours="load"
  />
  <form v-else class="duel" @submit.prevent="start(catalogue)">
    <PackBar v-if="pack.file" class="across" :pack="pack" @ours="useOurs" @warnings="reported = pack" />
    <fieldset class="panel across">
      <legend class="unseen">Players</legend>
      <div class="players">
        <SeatChoices v-slot="{ seat }" v-model="choices.seats" game="skirmish"
          ><SideMark :seat="seat" /> {{ sides[seat] }}</SeatChoices
        >
      </div>
    </fieldset>
    <fieldset v-for="(side, seat) in sides" :key="side" class="panel side" :data-seat="seat">
      <legend>
        <SideMark :seat="seat" /> {{ side }}
        <span class="quiet">{{ seat ? "starts with one more mana" : "goes first" }}</span>
      </legend>
      <p v-if="choices.seats[seat] === 'invite'" class="unknown quiet">
        <AppIcon name="cards" />Your friend picks a deck on joining, and then the game is dealt.
      </p>
      <p v-else-if="isRandom(seat)" class="unknown quiet">
        <AppIcon name="dice" />The bot gets any of the {{ catalogue.all.decks.length }} ready-made decks.
      </p>
      <DeckPicker
        v-else
        :catalogue="catalogue"
        :model-value="deckFor(choices, seat, catalogue, mine)"
        @update:model-value="pick(seat, $event)"
      />
      <label v-if="isBot(seat)" class="switch">
        <input
          type="checkbox"
          :checked="isRandom(seat)"
          @change="changeDeck(choices, seat, { random: !isRandom(seat) })"
        >Give the bot a random deck
      </label>
    </fieldset>
    <PackBar v-if="!pack.file" :pack="pack" />
    <div class="buttons go">
      <RouterLink class="button" to="/rules/skirmish">Rules</RouterLink>
      <button type="submit" class="button primary" :disabled="busy">Start the duel</button>
    </div>
  </form>
  <PackReportDialog v-if="reported" :pack="reported" @close="reported = undefined" />
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
}

.across {
  grid-column: 1 / -1;
}

.players {
  --seat-name: 4.5em;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
  gap: 12px 56px;
  align-items: start;
}

fieldset.side {
  display: flex;
  flex-direction: column;
}

legend span {
  font-size: 0.9rem;
  font-weight: 400;
}

.unknown {
  display: grid;
  flex: 1;
  gap: 12px;
  place-content: center;
  justify-items: center;
  padding: 24px;
  text-align: center;
  border: 2px dashed var(--line);
  border-radius: 16px;
}

.unknown svg {
  width: 64px;
  height: 64px;
  color: var(--side);
  stroke-width: 1.1;
}

.switch {
  min-height: 32px;
}

/* The form can be taller than the screen, so Start stays at the bottom of it. */
.go {
  position: sticky;
  bottom: 0;
  grid-column: 2;
  margin: -10px -4px;
  padding: 10px 4px;
  background: color-mix(in srgb, var(--ground) 75%, transparent);
  backdrop-filter: blur(16px);
}

.go .button {
  min-height: 52px;
}

.go .primary {
  flex: 1;
  font-size: 1.15rem;
}

:global(:root:has(form.duel)) {
  scroll-padding-bottom: 84px;
}

@media (max-width: 930px) {
  form {
    display: flex;
    flex-direction: column;
  }
}
</style>

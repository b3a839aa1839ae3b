<script setup lang="ts">
import { shallowRef } from "vue";
import { backend } from "../../backend";
import type { FactionCard, SkirmishForm } from "../../backend/wire";
import SeatChoices from "../../hall/SeatChoices.vue";
import AppDialog from "../../ui/AppDialog.vue";
import LoadingNote from "../../ui/LoadingNote.vue";
import { useLoading } from "../../ui/loading";
import { Stored, useStored } from "../../ui/storage";
import { gameClients, type Options } from "../registry";
import DeckList from "./DeckList.vue";
import { pictureUrlOf } from "./pictures";
import "./theme.css";
import SideMark from "./SideMark.vue";

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [options: Options, seats: string[]] }>();

const stored = new Stored("skirmish.setup", { seats: ["me", "bot:easy"], factions: ["wardens", "embers"] });
const choices = useStored(stored).value;
const form = shallowRef<SkirmishForm>();
const browsed = shallowRef<FactionCard>();

const { failure, load } = useLoading(async () => {
  form.value = await backend.setupForm<SkirmishForm>("skirmish");
});

function start(): void {
  emit("start", { factions: choices.factions }, choices.seats);
}

gameClients.get("skirmish")?.preload();
</script>

<template>
  <LoadingNote v-if="!form" activity="Mustering the armies…" :failure="failure" @retry="load" />
  <form v-else @submit.prevent="start">
    <fieldset class="panel players">
      <legend>Players</legend>
      <SeatChoices v-slot="{ seat }" v-model="choices.seats" game="skirmish"
        ><SideMark :seat="seat" /> {{ form.sides[seat] }}</SeatChoices
      >
    </fieldset>
    <fieldset v-for="(side, seat) in form.sides" :key="side" class="panel" :data-seat="seat">
      <legend>
        <SideMark :seat="seat" /> {{ side }}
        <span class="quiet">{{ seat ? "starts with one more mana" : "goes first" }}</span>
      </legend>
      <div class="factions">
        <label v-for="faction in form.factions" :key="faction.id" class="choice">
          <input
            v-model="choices.factions[seat]"
            class="unseen"
            type="radio"
            :name="side"
            :value="faction.id"
          >
          <img :src="pictureUrlOf(faction.general.id)" alt="">
          <b>{{ faction.name }}</b>
          <span class="quiet">{{ faction.about }}</span>
        </label>
      </div>
    </fieldset>
    <div class="go">
      <div class="buttons">
        <RouterLink class="button" to="/rules/skirmish">Rules</RouterLink>
        <button
          v-for="faction in form.factions"
          :key="faction.id"
          type="button"
          class="button"
          @click="browsed = faction"
        >
          {{ faction.name }} deck
        </button>
      </div>
      <button type="submit" class="button primary" :disabled="busy">Start the duel</button>
    </div>
  </form>
  <AppDialog v-if="browsed" :title="browsed.name" wide @close="browsed = undefined"
    ><DeckList :faction="browsed" /></AppDialog
  >
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 20px;
}

legend span {
  font-size: 0.9rem;
  font-weight: 400;
}

.factions {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px;
}

.factions label {
  position: relative;
  display: grid;
  gap: 4px;
  align-content: start;
  padding: 10px;
  font-size: 0.9rem;
  line-height: 1.25;
  text-align: center;
  cursor: pointer;
  background: var(--ground);
  border: 2px solid var(--line);
  border-radius: 16px;
}

.factions label:has(:checked) {
  background: radial-gradient(circle at 50% 35%, #3b4b7c, var(--ground) 75%);
  border-color: var(--side);
}

.factions label:has(:focus-visible) {
  outline: 2px solid var(--text);
}

img {
  height: clamp(84px, 16vw, 220px);
  margin: auto;
}

[data-seat="1"] img {
  scale: -1 1;
}

b {
  font-size: 1.1rem;
  font-weight: 600;
}

.players {
  --seat-name: 4.5em;
  grid-area: 2 / 1;
}

.go {
  display: grid;
  gap: 12px;
  align-content: end;
}

.buttons > * {
  flex: auto;
}

.primary {
  min-height: 56px;
  font-size: 1.15rem;
}

/* In one column the form is taller than the screen, so Start is fixed at the bottom. */
@media (max-width: 930px) {
  form {
    display: flex;
    flex-direction: column;
  }

  .go {
    display: contents;
  }

  form .primary {
    position: sticky;
    bottom: 10px;
    box-shadow:
      0 0 0 10px var(--ground),
      0 14px 0 10px var(--ground);
  }

  :global(:root:has(.factions)) {
    scroll-padding-bottom: 84px;
  }
}
</style>

<!-- Picks a deck. The model is a ready-made deck's id or a deck code, and "" becomes the first starter. -->
<script setup lang="ts">
import { computed, ref, shallowRef, useId, watch } from "vue";
import AppDialog from "../../../ui/AppDialog.vue";
import { errorSentence, sentence } from "../../../ui/text";
import type { Catalogue } from "../catalogue";
import DeckList from "../DeckList.vue";
import FactionSummary from "../FactionSummary.vue";
import { tintOf } from "../tints";
import CodeDialog from "./CodeDialog.vue";
import { checkDeck, type Deck, readCode } from "./codes";
import FactionChoices from "./FactionChoices.vue";
import { BUILDER } from "./routes";
import { savedDecks, shortfallOf } from "./savedDecks";

const { catalogue } = defineProps<{ catalogue: Catalogue }>();
const choice = defineModel<string>({ default: "" });

const group = useId();
const { decks: saved, edit } = savedDecks;
const dialog = ref<"cards" | "code">();
const failure = ref("");
/** The last deck that was picked by its code. It stays on offer while the player looks at others. */
const coded = shallowRef<Deck & { id: string; name: string; about: string }>();

const deck = computed(
  () => catalogue.decks[choice.value] ?? (coded.value?.id === choice.value ? coded.value : undefined),
);
const faction = computed({
  get: () => deck.value?.faction,
  set(id) {
    choice.value = catalogue.all.decks.find((each) => each.faction === id && each.starter)?.id ?? "";
  },
});
const shown = computed(() => catalogue.factions[faction.value ?? ""]);
const offered = computed(() =>
  [...catalogue.all.decks, ...(coded.value ? [coded.value] : [])].filter(
    (it) => it.faction === faction.value,
  ),
);

async function lookUp(code: string): Promise<void> {
  failure.value = "";
  if (!code) faction.value = catalogue.all.factions[0].id;
  if (!code || catalogue.decks[code]) return;
  const mine = saved.value.find((each) => each.code === code && !shortfallOf(catalogue, each));
  try {
    const { faction, cards } = mine ?? (await readCode(catalogue, code));
    const [name, about] = mine
      ? [mine.name, "One of your decks."]
      : ["Another deck", "It was given by its code."];
    if (code === choice.value) coded.value = { id: code, name, about, faction, cards };
  } catch (error) {
    if (code === choice.value) failure.value = `${errorSentence(error)} Pick another deck.`;
  }
}

async function pickSaved({ target }: Event): Promise<void> {
  const mine = saved.value.find(({ id }) => id === (target as HTMLSelectElement).value);
  if (!mine) return;
  try {
    const { code, faults } = mine.code ? { code: mine.code, faults: [] } : await checkDeck(catalogue, mine);
    if (!code) throw new Error(faults.map(sentence).join(" "));
    if (!mine.code) edit(mine.id, () => ({ code }));
    choice.value = code;
  } catch (error) {
    failure.value = errorSentence(error);
  }
}

watch([choice, () => catalogue.all], ([code]) => lookUp(code), { immediate: true });
</script>

<template>
  <div class="picker" :style="{ '--tint': tintOf(faction ?? null) }">
    <FactionChoices v-model="faction" :catalogue="catalogue" />
    <template v-if="shown">
      <p class="quiet about">{{ shown.about }}</p>
      <FactionSummary class="summary" :faction="shown" :catalogue="catalogue" /></template
    >
    <div v-if="offered.length" class="decks" role="radiogroup" aria-label="Deck">
      <label v-for="{ id, name, about } in offered" :key="id">
        <input v-model="choice" type="radio" :name="group" :value="id">
        <span><b>{{ name }}</b> <span class="quiet">{{ about }}</span></span>
      </label>
    </div>
    <select
      v-if="saved.length"
      aria-label="My decks"
      :value="saved.find(({ code }) => code === choice)?.id ?? ''"
      @change="pickSaved"
    >
      <option value="" disabled>Or one of my decks…</option>
      <option
        v-for="mine in saved"
        :key="mine.id"
        :value="mine.id"
        :disabled="!!shortfallOf(catalogue, mine)"
      >
        {{ mine.name }}
        ({{ shortfallOf(catalogue, mine) || catalogue.factions[mine.faction].name }})
      </option>
    </select>
    <p v-if="failure" class="failure" role="alert">{{ failure }}</p>
    <div class="more">
      <button type="button" class="button" :disabled="!deck" @click="dialog = 'cards'">See cards</button>
      <button type="button" class="button" @click="dialog = 'code'">Paste a code</button>
      <RouterLink class="button" :to="BUILDER">Build a deck</RouterLink>
    </div>
    <AppDialog v-if="dialog === 'cards' && deck" :title="deck.name" wide @close="dialog = undefined">
      <FactionSummary v-if="shown" :faction="shown" :catalogue="catalogue" />
      <DeckList :catalogue="catalogue" :cards="deck.cards" />
    </AppDialog>
    <CodeDialog
      v-if="dialog === 'code'"
      :catalogue="catalogue"
      @read="choice = $event"
      @close="dialog = undefined"
    />
  </div>
</template>

<style scoped>
.picker,
.decks {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  text-align: left;
  overflow-wrap: anywhere;
}

.picker {
  width: 100%;
  container-type: inline-size;
}

.picker > .summary {
  display: none;
}

.about,
label {
  font-size: 0.9rem;
  line-height: 1.25;
}

label {
  display: flex;
  gap: 10px;
  align-items: center;
  min-height: 44px;
  padding: 6px 10px;
  cursor: pointer;
  background: var(--ground);
  border: 1px solid var(--line);
  border-radius: 12px;
}

label:has(:checked) {
  border-color: var(--tint);
}

label input {
  flex: none;
  width: 18px;
  height: 18px;
}

b {
  margin-right: 0.3em;
  font-size: 1rem;
  font-weight: 600;
}

.failure {
  color: var(--danger);
}

.more {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.more > .button {
  flex: auto;
  padding: 0 0.4em;
  font-size: 0.875rem;
}

@container (min-width: 500px) {
  .about {
    display: none;
  }

  .picker > .summary {
    display: grid;
    min-height: 152px;
  }
}
</style>

<!-- Chooses the paper and the parts of the print-and-play set, and downloads it. -->
<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { backend } from "../../backend";
import type { PrintContents, PrintReply, PrintRequest } from "../../backend/wire";
import AppDialog from "../../ui/AppDialog.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { download } from "../../ui/download";
import { useRequest } from "../../ui/request";
import { count, errorSentence, sentence } from "../../ui/text";
import PrintChoices from "./PrintChoices.vue";

type Part = NonNullable<PrintRequest["parts"]>[number];

/** `pack` is a file in base 64. If half-decks or tiles are given, only they are chosen at first. */
const props = defineProps<{ pack?: string; halfDecks?: string[]; tiles?: string[] }>();
defineEmits<{ close: [] }>();

const PAPERS = { a4: "A4", letter: "US Letter" };
const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/;
const PARTS: [Part, string][] = [
  ["rules", "Rules"],
  ["layouts", "Layouts"],
  ["counters", "Troops, spies and tokens"],
  ["basic-cards", "Starter, supply and junk cards"],
  ["static-map", "Static map, as a poster"],
];

const paper = ref<keyof typeof PAPERS>(LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
const parts = ref<Part[]>([]);
const chosenDecks = ref<string[]>([]);
const chosenTiles = ref<string[]>([]);

const contents = ref<PrintContents>();
const made = ref<Omit<PrintReply, "pdf">>();
const failure = ref("");
const { busy, run } = useRequest((cause) => {
  failure.value = cause;
});

const isEmpty = computed(() => ![parts, chosenDecks, chosenTiles].some(({ value }) => value.length));
const request = computed<PrintRequest>(() => ({
  pack: props.pack,
  paper: paper.value,
  parts: parts.value,
  halfDecks: chosenDecks.value,
  tiles: chosenTiles.value,
}));

const askContents = (wanted: PrintRequest) =>
  backend.runTool<PrintContents>("demonweb-print-contents", wanted);

function load(): Promise<void> {
  failure.value = "";
  return run(async () => {
    const all = await askContents({ pack: props.pack });
    const [decks, tiles] = [all.halfDecks, all.tiles].map((things) => things.map(({ id }) => id));
    chosenDecks.value = decks.filter((id) => props.halfDecks?.includes(id));
    chosenTiles.value = tiles.filter((id) => props.tiles?.includes(id));
    if (isEmpty.value) {
      parts.value = PARTS.map(([part]) => part).filter((part) => part !== "static-map");
      [chosenDecks.value, chosenTiles.value] = [decks, tiles];
    }
    contents.value = all;
  });
}
load();

const counted = ref<PrintContents>();
// Each request carries the pack, so a run of quick changes sends only one.
watch(request, (wanted, _, onStale) => {
  counted.value = made.value = undefined;
  failure.value = "";
  if (isEmpty.value) return;
  let isStale = false;
  const timer = setTimeout(async () => {
    try {
      const reply = await askContents(wanted);
      if (!isStale) counted.value = reply;
    } catch (error) {
      if (!isStale) failure.value = errorSentence(error);
    }
  }, 200);
  onStale(() => {
    isStale = true;
    clearTimeout(timer);
  });
});

const status = computed(() => {
  if (!contents.value) return failure.value ? "" : "Reading the pack…";
  if (busy.value) return "Making the PDF…";
  if (isEmpty.value) return "Choose something to print.";
  if (made.value) return `Downloaded ${count(made.value.pages, "page")}. Print at actual size.`;
  if (!counted.value) return failure.value ? "" : "Counting pages…";
  return counted.value.refusal ? sentence(counted.value.refusal) : count(counted.value.pages, "page");
});

function save(): Promise<void> {
  failure.value = "";
  return run(async () => {
    const name = `demonweb-${paper.value}.pdf`;
    const { pdf, ...facts } = await backend.runTool<PrintReply>("demonweb-print", request.value);
    const bytes = Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0));
    download(name, new Blob([bytes], { type: "application/pdf" }));
    made.value = facts;
  });
}
</script>

<template>
  <AppDialog title="Print and play" @close="$emit('close')">
    <template v-if="contents">
      <fieldset class="pills">
        <legend class="unseen">Paper</legend>
        <label v-for="(name, id) in PAPERS" :key="id" class="button">
          <input v-model="paper" class="unseen" type="radio" name="paper" :value="id">{{ name }}
        </label>
      </fieldset>
      <fieldset class="parts">
        <legend class="unseen">Parts</legend>
        <label v-for="[ part, name ] in PARTS" :key="part" class="switch">
          <input v-model="parts" type="checkbox" :value="part">{{ name }}
        </label>
      </fieldset>
      <PrintChoices v-model="chosenDecks" title="Half-decks" :things="contents.halfDecks" />
      <PrintChoices v-model="chosenTiles" title="Tiles" :things="contents.tiles" />
    </template>
    <div class="foot">
      <p role="status">{{ status }}</p>
      <button
        v-if="contents"
        type="button"
        class="button primary"
        :disabled="isEmpty || !!counted?.refusal"
        :aria-busy="busy"
        @click="save"
      >
        <AppIcon name="download" />Download PDF
      </button>
      <button v-else-if="failure" type="button" class="button" @click="load">Try again</button>
      <p v-if="failure" class="note failure" role="alert">{{ failure }}</p>
      <ul v-if="made?.warnings.length" class="note" aria-label="Warnings">
        <li v-for="warning in made.warnings" :key="warning">{{ sentence(warning) }}</li>
      </ul>
    </div>
  </AppDialog>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}

.parts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
}

.switch {
  min-height: 36px;
}

/* A control that the keyboard reaches is scrolled clear of the foot. */
fieldset :deep(:is(input, button)) {
  scroll-margin-bottom: 140px;
}

/* The button stays in view on a short screen. The offsets cancel the dialog's padding. */
.foot {
  position: sticky;
  bottom: -24px;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
  gap: 8px;
  align-items: center;
  margin: 0 -24px -24px;
  padding: 14px 24px;
  background: var(--panel);
  border-top: 1px solid var(--line);
}

[role="status"] {
  align-content: center;
  min-height: 2.4em;
  line-height: 1.2;
}

.note {
  grid-column: 1 / -1;
  max-height: 20vh;
  overflow-y: auto;
  font-size: 0.9rem;
  color: var(--accent);
  overflow-wrap: anywhere;
}

ul {
  padding-left: 1.2em;
}

.failure {
  color: var(--danger);
}
</style>

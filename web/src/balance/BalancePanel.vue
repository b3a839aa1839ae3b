<script setup lang="ts">
import { computed, watch } from "vue";
import { download } from "../ui/download";
import { useRequest } from "../ui/request";
import { count } from "../ui/text";
import BalanceControls from "./BalanceControls.vue";
import IntervalChart from "./IntervalChart.vue";
import { useKeptBalance } from "./kept";

const props = defineProps<{
  game: "demonweb" | "skirmish";
  /** The pack's file, in base 64. */
  pack: string;
  /** The names or ids of the cards, tiles and decks that the user made. */
  highlight?: string[];
}>();

const { choices, run } = useKeptBalance(() => ({
  game: props.game,
  pack: props.pack,
  highlight: props.highlight ?? [],
}));
const { offered, picks, study } = choices;
const { running, played, report } = run;
const saving = useRequest();

const demonweb = computed(() => props.game === "demonweb");
const outdated = computed(() => !!run.study.value && run.study.value.pack !== props.pack);
const tooFewDecks = computed(() => !!offered.value && picks.value.decks.length < 2);
const ready = computed(() => !choices.loading.value && !choices.failure.value && !tooFewDecks.value);
const canContinue = computed(
  () =>
    !outdated.value &&
    played.value > 0 &&
    played.value < picks.value.games &&
    JSON.stringify(run.study.value?.settings) === JSON.stringify(study.value.settings),
);
const status = computed(() => {
  if (running.value) return "The bots are playing.";
  if (tooFewDecks.value) return `Choose at least two ${demonweb.value ? "half-decks" : "decks"}.`;
  if (outdated.value && played.value) return "This report is outdated: the pack has changed since.";
  return played.value ? `Played ${count(played.value, "game")}.` : "";
});

watch(outdated, (now) => now && run.stop());

function press(): void {
  if (running.value) run.stop();
  else if (canContinue.value) void run.playUpTo(picks.value.games);
  else void run.start(study.value, picks.value.games);
}

function save(): void {
  void saving.run(async () =>
    download(`${props.game}-balance.html`, new Blob([await run.page()], { type: "text/html" })),
  );
}
</script>

<template>
  <section class="balance" aria-label="Balance report">
    <fieldset v-if="offered" class="panel" :disabled="running">
      <legend>What the bots play</legend>
      <BalanceControls v-model="picks" :offered :demonweb />
    </fieldset>
    <p v-else-if="choices.loading.value" class="quiet">Reading the pack…</p>
    <p v-if="choices.failure.value" class="failure" role="alert">
      {{ choices.failure.value }} <button type="button" class="link" @click="choices.retry">Try again</button>
    </p>

    <div class="buttons">
      <button type="button" class="button primary" :disabled="!running && !ready" @click="press">
        {{ running ? "Stop" : canContinue ? "Continue" : "Start" }}
      </button>
      <button type="button" class="button" :disabled="!report || saving.busy.value" @click="save">
        Save the report
      </button>
    </div>
    <div class="progress">
      <p role="status" :class="{ outdated }">{{ status }}</p>
      <template v-if="running">
        <span class="quiet" aria-hidden="true">{{ played }} of {{ picks.games }}</span>
        <progress aria-label="Games played" :value="played" :max="picks.games" />
      </template>
    </div>
    <p v-if="run.failure.value" class="failure" role="alert">{{ run.failure.value }}</p>

    <template v-if="report">
      <p class="quiet">{{ report.summary }}</p>
      <IntervalChart v-for="chart in report.charts" :key="chart.title" :chart :class="{ stale: outdated }" />
    </template>
  </section>
</template>

<style scoped>
.balance {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  align-content: start;
}

.primary {
  min-width: 7.5rem;
}

.progress {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  font-variant-numeric: tabular-nums;
}

progress {
  grid-column: 1 / -1;
  width: 100%;
}

.outdated {
  color: var(--accent);
}

.failure {
  color: var(--danger);
  overflow-wrap: anywhere;
}

.balance > .stale {
  border-style: dashed;
  filter: grayscale(1);
}
</style>

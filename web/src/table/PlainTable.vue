<!-- The table of a game with no client of its own. It lists the view's values, and has a button for each action. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import HallHeader from "../hall/HallHeader.vue";
import PlayersButton from "../lobby/PlayersButton.vue";
import { usePlayers } from "../lobby/players";
import { keepFocus } from "../ui/focus";
import { handleCommonKey } from "./keys";
import { describeOutcome } from "./outcome";
import ResultButtons from "./ResultButtons.vue";
import SeatTag from "./SeatTag.vue";
import SuggestButton from "./SuggestButton.vue";
import SuggestionBar from "./SuggestionBar.vue";
import { useSeat } from "./seat";
import type { TableSource } from "./source";
import UndoButtons from "./UndoButtons.vue";

const EVENTS_SHOWN = 8;

const { source } = defineProps<{ source: TableSource }>();

const players = usePlayers();
const { secrets } = source.display.value as { secrets?: boolean };
const seat = useSeat(source, { durationOf: () => 400, needsNoHand: () => !secrets, publicLog: !secrets });
const { state, shown, actions, settled, watching, hotSeat } = seat;
const concealed = computed(() => secrets && hotSeat.hidden.value && !state.value.outcome);
const heading = useTemplateRef("heading");

const status = computed(() => {
  const { outcome, toMove } = state.value;
  if (outcome) return describeOutcome(outcome, players.value);
  return `${players.value[Number(toMove)]?.title ?? "Somebody"} to move`;
});
const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

useEventListener("keydown", (event) => handleCommonKey(event, seat));
// The pressed button is usually removed, so the focus moves to the heading above the new buttons.
keepFocus(useTemplateRef("root"), () => heading.value?.focus());
</script>

<template>
  <div ref="root" class="page" :data-version="state.version" :data-settled="settled">
    <HallHeader><PlayersButton class="players" /></HallHeader>
    <main>
      <h1>{{ state.title }}</h1>
      <ul class="seats" aria-label="Seats">
        <li v-for="({ title }, at) in players" :key="at" :class="{ moving: at === state.toMove }">
          {{ title }}<SeatTag :seat="at" :yours="seat.isMine(at)" />
        </li>
      </ul>
      <button
        v-if="concealed && hotSeat.nextSeat.value !== null"
        type="button"
        class="button primary"
        :disabled="hotSeat.pausing.value"
        @click="hotSeat.revealHand"
      >
        Show what {{ players[hotSeat.nextSeat.value].title }} sees
      </button>
      <p v-if="secrets && hotSeat.shared.value && !concealed && state.seat !== null" data-owner>
        This is what <b>{{ players[state.seat].title }}</b> sees.
      </p>
      <dl v-if="!concealed">
        <template v-for="(value, name) in state.view" :key="name">
          <dt class="quiet">{{ name }}</dt>
          <dd :class="{ drawn: asText(value).includes('\n') }">{{ asText(value) }}</dd>
        </template>
      </dl>
      <h2 ref="heading" tabindex="-1">{{ status }}</h2>
      <ResultButtons v-if="state.outcome" :id="source.id" :state="state" />
      <template v-else-if="!watching">
        <div class="buttons">
          <button
            v-for="action in actions"
            :key="action"
            type="button"
            class="button primary"
            :class="{ suggested: seat.suggestions.is(action) }"
            @click="seat.act(action)"
          >
            {{ action }}
          </button>
        </div>
        <div class="buttons"><UndoButtons :seat="seat" /><SuggestButton :seat="seat" /></div>
        <SuggestionBar :seat="seat" />
      </template>
      <ol
        v-if="shown.log.length && !concealed"
        class="quiet"
        aria-label="Latest moves"
        reversed
        :start="shown.log.length"
      >
        <li v-for="({ text }, at) in shown.log.slice(-EVENTS_SHOWN).reverse()" :key="at">{{ text }}</li>
      </ol>
    </main>
  </div>
</template>

<style scoped>
.page {
  max-width: 760px;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
}

.players {
  margin-left: auto;
}

.seats {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  padding: 0;
}

.seats li {
  display: flex;
  gap: 8px;
  max-width: 100%;
  padding: 6px 14px;
  white-space: nowrap;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 12px;
}

.seats .moving {
  border-color: var(--accent);
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 10px 18px;
  align-items: baseline;
  padding: 18px;
  background: var(--panel);
  border-radius: var(--radius);
}

dd {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.drawn {
  font-family: ui-monospace, monospace;
  font-size: clamp(1rem, 4vw, 1.6rem);
  line-height: 1.2;
}

h2 {
  justify-self: start;
}
</style>

<!-- Skirmish's table: the arena, with the sides' panels, the hand, the buttons and the dialogs. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import PlayersButton from "../../../lobby/PlayersButton.vue";
import SuggestButton from "../../../table/SuggestButton.vue";
import SuggestionBar from "../../../table/SuggestionBar.vue";
import type { LocalState, TableSource } from "../../../table/source";
import TipBubble from "../../../table/TipBubble.vue";
import { useTips } from "../../../table/tips";
import UndoButtons from "../../../table/UndoButtons.vue";
import AppDialog from "../../../ui/AppDialog.vue";
import AppIcon from "../../../ui/AppIcon.vue";
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import IconButton from "../../../ui/IconButton.vue";
import MessagePage from "../../../ui/MessagePage.vue";
import { reloadIfServed } from "../../../ui/reload";
import { sound } from "../../../ui/sound";
import ArenaView from "../arena/ArenaView.vue";
import DeckList from "../DeckList.vue";
import "../theme.css";
import { keepFocus } from "../../../ui/focus";
import SideMark from "../SideMark.vue";
import SkirmishRules from "../SkirmishRules.vue";
import { useGestures } from "./gestures";
import HandCards from "./HandCards.vue";
import { useSkirmishKeys } from "./keys";
import MenuDialog from "./MenuDialog.vue";
import ResultDialog from "./ResultDialog.vue";
import SidePanel from "./SidePanel.vue";
import { provideSkirmishTable } from "./table";
import { describeCursor, describeUnitAt, promptText, spokenPrompt } from "./text";
import { tipsFor } from "./tips";

const { source } = defineProps<{ source: TableSource; placementOf: LocalState }>();

const table = provideSkirmishTable(source);
const {
  view,
  state,
  display,
  cards,
  selection,
  animation,
  hotSeat,
  hasBacklog,
  guides,
  watching,
  replaying,
} = table;
const { banner, queued } = animation;
const { selectedCard, question } = selection;
const { suggestions } = table;
const arena = useTemplateRef("arena");
const gestures = useGestures(table, (event) => arena.value?.toStage(event) ?? { x: 0, y: 0 });
const tips = useTips("skirmish", () => tipsFor(table));
const { tip } = tips;

const open = ref<"menu" | "rules" | 0 | 1>();
const result = ref(!replaying);
const failure = ref("");
const inspectedCard = ref<string>();

const whose = (seat: number) => (table.playsMyself(seat) ? "Your turn" : `${display.sides[seat]}’s turn`);
const about = computed(() => {
  const card = cards[inspectedCard.value ?? selectedCard.value ?? ""];
  return describeUnitAt(table, selection.cell.value) || (card?.text ? `${card.name}. ${card.text}` : "");
});

// A card that is removed under the mouse gets no `pointerleave`.
watch(state, () => {
  inspectedCard.value = undefined;
});

watch(suggestions.current, (now) => now && gestures.cancel());

/** Whether the suggestion's text replaces the prompt. A selection or a refusal needs the prompt back. */
const showsSuggestion = computed(
  () => !!suggestions.current.value && !selection.selected.value && !selection.refusal.value,
);

/** Whether to hide the tip, because it may cover text that the player must read. */
const interrupted = computed(
  () => showsSuggestion.value || !!selection.refusal.value || !!selection.guide.value?.hint,
);

function cancel(): void {
  if (showsSuggestion.value) suggestions.ignore();
  gestures.cancel();
}

const replaceable = computed(() =>
  selectedCard.value
    ? table.can(`replace ${selectedCard.value}`)
    : table.actions.value.some((it) => it.startsWith("replace ")),
);

function replace(): void {
  if (selectedCard.value) table.act(`replace ${selectedCard.value}`);
  else if (replaceable.value) selection.showRefusal("Pick a card, and then Replace.");
}

const end = () => selection.attempt("end", guides.value.warning);

function closed(dialog: typeof open.value): void {
  if (open.value === dialog) open.value = undefined;
}

function showTips(): void {
  tips.restart();
  open.value = undefined;
}

const focusBoard = () => arena.value?.$el.focus();
keepFocus(useTemplateRef("root"), focusBoard);
useSkirmishKeys(table, gestures, { cancel, replace, end, focusBoard });
</script>

<template>
  <div v-if="failure" role="alert">
    <MessagePage title="The board cannot be drawn" :detail="failure">
      <button type="button" class="button primary" @click="reloadIfServed()">Try again</button>
    </MessagePage>
  </div>
  <!-- biome-ignore lint/a11y/noStaticElementInteractions: a right click anywhere cancels, as Escape does -->
  <div
    v-else
    ref="root"
    class="table skirmish-theme"
    :class="{ watching, replaying, handless: state.seat === null }"
    :data-settled="table.settled.value && !queued"
    :data-version="state.version"
    @contextmenu.prevent="cancel"
  >
    <header>
      <h1 class="unseen">Skirmish</h1>
      <RouterLink class="button bare back" to="/" aria-label="Back to the hall"
        ><AppIcon name="back" /></RouterLink
      >
      <SidePanel class="west" :seat="0" @click="open = 0" />
      <SidePanel class="east" :seat="1" @click="open = 1" />
      <div class="settings">
        <PlayersButton />
        <IconButton class="bare" icon="book" label="Rules" @click="open = 'rules'" />
        <IconButton
          class="bare"
          :icon="sound.muted ? 'mute' : 'sound'"
          label="Mute"
          :aria-pressed="sound.muted"
          @click="sound.muted = !sound.muted"
        />
        <IconButton class="bare" icon="menu" label="Menu" title="Settings and log" @click="open = 'menu'" />
      </div>
    </header>

    <ArenaView
      ref="arena"
      class="arena"
      role="application"
      :aria-label="replaying ? 'The board' : 'The board. The arrow keys move over it, and Enter picks.'"
      tabindex="0"
      :pointer="gestures.pointer.value"
      @pointerdown="gestures.pressField"
      @failure="failure = $event"
    />
    <p class="unseen" aria-live="polite" data-cursor>{{ describeCursor(table) }}</p>
    <p class="unseen" aria-live="polite" data-spoken>{{ spokenPrompt(table) }}</p>
    <p v-if="banner !== undefined" :key="view.turn" class="banner" :data-seat="banner" aria-hidden="true">
      {{ whose(banner) }}
    </p>
    <TipBubble
      v-if="tip"
      :key="tip.id"
      class="tip"
      :class="{ interrupted }"
      :text="tip.text"
      @dismiss="tips.dismiss"
      @stop="tips.stop"
    />

    <div class="words" :class="{ advised: showsSuggestion }">
      <p>
        <b v-if="view.toMove !== null" :data-seat="view.toMove"
          ><SideMark :seat="view.toMove" /> {{ whose(view.toMove) }}</b
        >
        <span data-asking :class="{ complaint: selection.refusal.value }">{{ promptText(table) }}</span>
      </p>
      <p class="about quiet">{{ about }}</p>
    </div>
    <SuggestionBar
      v-if="!watching"
      v-show="showsSuggestion || !suggestions.current.value"
      class="advice"
      :seat="table"
    />
    <HandCards
      v-if="state.seat !== null"
      class="hand"
      @press="gestures.pressCard"
      @look="inspectedCard = $event"
    />
    <div v-if="!watching" class="left">
      <button
        type="button"
        class="button"
        :class="{ suggested: suggestions.is(`replace ${table.suggested.value?.card}`) }"
        :disabled="!replaceable"
        data-replace
        title="Swap the picked card for another, once a turn (R)"
        @click="replace"
      >
        <AppIcon name="swap" />Replace
      </button>
      <UndoButtons :seat="table" />
    </div>
    <div class="right">
      <button v-if="hasBacklog" type="button" class="button skip" @click="table.skip">
        <AppIcon name="skip" />Skip
      </button>
      <SuggestButton v-else-if="!watching && !state.outcome" class="suggest" :seat="table" />
      <button v-if="state.outcome" type="button" class="button primary end" @click="result = true">
        Result
      </button>
      <button
        v-else-if="!watching"
        type="button"
        class="button end"
        :class="{ primary: table.can('end') && !guides.warning, suggested: suggestions.is('end') }"
        :disabled="!table.can('end')"
        title="End your turn (E)"
        @click="end"
      >
        End turn
      </button>
    </div>

    <ConfirmDialog
      v-if="question"
      :title="question.action === 'end' ? 'End your turn?' : 'Attack?'"
      :action="question.action === 'end' ? 'End turn anyway' : 'Attack anyway'"
      @confirm="table.act(question.action)"
      @close="question = undefined"
    >
      {{ question.warning }}
    </ConfirmDialog>
    <MenuDialog v-else-if="open === 'menu'" @tips="showTips" @close="closed('menu')" />
    <AppDialog v-else-if="open === 'rules'" title="How to play" wide @close="closed('rules')"
      ><SkirmishRules /></AppDialog
    >
    <AppDialog
      v-else-if="open !== undefined"
      :title="`${display.sides[open]}: ${display.factions[open].name}`"
      wide
      @close="open = undefined"
    >
      <DeckList
        :faction="display.factions[open]"
        :left="hotSeat.hidden.value ? undefined : view.sides[open].unseen"
      />
    </AppDialog>
    <ResultDialog
      v-if="state.outcome && result && !queued"
      :outcome="state.outcome"
      @close="result = false"
    />
  </div>
</template>

<style scoped src="./layout.css"></style>

<!-- Skirmish's table: the arena, with the sides' panels, the hand, the buttons and the dialogs. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import { puzzleRoute } from "../../../exercises/routes";
import PlayersButton from "../../../lobby/PlayersButton.vue";
import SuggestButton from "../../../table/SuggestButton.vue";
import SuggestionBar from "../../../table/SuggestionBar.vue";
import type { TableSource } from "../../../table/source";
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
import "../theme.css";
import { keepFocus } from "../../../ui/focus";
import SideMark from "../SideMark.vue";
import SkirmishRules from "../SkirmishRules.vue";
import DeckChoice from "./DeckChoice.vue";
import { useGestures } from "./gestures";
import HandCards from "./HandCards.vue";
import InspectorSheet from "./InspectorSheet.vue";
import { useSkirmishKeys } from "./keys";
import MenuDialog from "./MenuDialog.vue";
import OpeningSwap from "./OpeningSwap.vue";
import ResultDialog from "./ResultDialog.vue";
import SideDialog from "./SideDialog.vue";
import SidePanel from "./SidePanel.vue";
import { provideSkirmishTable } from "./table";
import { confirmationOf, describeCursor, describeSubject, shownPrompt, spokenPrompt } from "./text";
import { tipsFor } from "./tips";

const { source } = defineProps<{ source: TableSource }>();

const table = provideSkirmishTable(source);
const {
  view,
  state,
  display,
  selection,
  animation,
  opening,
  inspection,
  shape,
  dealt,
  hasBacklog,
  guides,
  watching,
  replaying,
} = table;
const { banner, notice, queued } = animation;
const { selectedCard, question, targeting } = selection;
const { subject } = inspection;
const { suggestions, exercise } = table;
const inPuzzle = exercise?.kind === "puzzle";
const arena = useTemplateRef("arena");
const gestures = useGestures(table, (event) => arena.value?.toStage(event) ?? { x: 0, y: 0 });
const tips = useTips("skirmish", () => (exercise ? [] : tipsFor(table)));
const { tip } = tips;

const open = ref<"menu" | "rules" | 0 | 1>();
const result = ref(!replaying);
const failure = ref("");

// A puzzle can end more than once.
if (inPuzzle)
  watch(
    () => state.value.outcome,
    () => {
      result.value = true;
    },
  );

const whose = (seat: number) => (table.playsMyself(seat) ? "Your turn" : `${display.sides[seat]}’s turn`);

/** Whether the details lie west of the board. They keep away from the cell that matters. */
const westward = computed(() => {
  const { played, seat = view.value.seat } = subject.value ?? {};
  const cell = played ? view.value.last?.cells[0] : selection.cell.value;
  const [x] = cell ?? view.value.units.find(({ id }) => id === seat)?.at ?? [0];
  return x > display.kit.board[0] / 2;
});

watch(suggestions.current, (now) => now && gestures.cancel());

// After a lesson has refused a move, the player starts again from nothing picked.
if (exercise?.kind === "lesson") {
  watch(exercise.remark, (now) => now && gestures.cancel());
  watch(selection.selected, (now) => now && exercise.dropRemark());
}

/** Whether the suggestion's text replaces the prompt. A selection or a refusal needs the prompt back. */
const showsSuggestion = computed(
  () =>
    !!suggestions.worded.value && (!selection.selected.value || targeting.value) && !selection.refusal.value,
);

/** Whether to hide the tip, because it may cover text that the player must read. */
const interrupted = computed(
  () =>
    showsSuggestion.value ||
    !!selection.refusal.value ||
    !!selection.hint.value ||
    !!selection.previewed.value ||
    targeting.value,
);

/** Whether the player has picked something to read about, other than the unit that the tip is about. */
const reading = computed(
  () =>
    !!selectedCard.value || (!!selection.selected.value && !["move", "attack"].includes(tip.value?.id ?? "")),
);

function cancel(): void {
  if (inspection.open.value) {
    inspection.show(false);
    return;
  }
  if (showsSuggestion.value) suggestions.ignore();
  else if (targeting.value) table.undoOrRedo("undo");
  else if (opening.asking.value) opening.keep();
  gestures.cancel();
}

/** A finger that rests on the screen also asks for the context menu, and does not mean to cancel. */
function rightClick(event: MouseEvent): void {
  if ((event as PointerEvent).pointerType !== "touch") cancel();
}

const replaceable = computed(() =>
  selectedCard.value
    ? table.canPress(`replace ${selectedCard.value}`)
    : table.may("replace") && !opening.asking.value,
);

function retry(): void {
  gestures.cancel();
  source.submit("restart");
}

/** A puzzle allows no replacing, so there its key means Retry. */
function replace(): void {
  if (inPuzzle) retry();
  else if (selection.slot.value === selection.powerSlot) selection.showRefusal("A power cannot be replaced.");
  else if (selectedCard.value) table.act(`replace ${selectedCard.value}`);
  else if (replaceable.value) selection.showRefusal("Pick a card, and then Replace.");
}

const end = () => table.canPress("end") && selection.attempt("end", guides.value.warning);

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
    :class="[
      shape,
      { compact: shape !== 'wide', watching, replaying, handless: state.seat === null, undealt: !dealt },
    ]"
    :data-settled="table.settled.value && !queued"
    :data-version="state.version"
    @contextmenu.prevent="rightClick"
  >
    <header>
      <h1 class="unseen">Skirmish</h1>
      <RouterLink
        class="button bare back"
        :to="inPuzzle ? puzzleRoute('skirmish') : '/'"
        :aria-label="inPuzzle ? 'Back to the puzzles' : 'Back to the hall'"
        ><AppIcon name="back" /></RouterLink
      >
      <SidePanel class="west" :seat="0" @click="open = 0" />
      <SidePanel class="east" :seat="1" @click="open = 1" />
      <div class="settings">
        <template v-if="shape !== 'upright'">
          <PlayersButton />
          <IconButton class="bare" icon="book" label="Rules" @click="open = 'rules'" />
          <IconButton
            class="bare"
            :icon="sound.muted ? 'mute' : 'sound'"
            label="Mute"
            :aria-pressed="sound.muted"
            @click="sound.muted = !sound.muted"
          />
        </template>
        <IconButton class="bare" icon="menu" label="Menu" title="Settings and log" @click="open = 'menu'" />
      </div>
    </header>

    <ArenaView
      ref="arena"
      class="arena"
      role="application"
      :aria-label="replaying ? 'The board' : 'The board. The arrow keys move over it, and Enter picks.'"
      :tabindex="dealt ? 0 : -1"
      :pointer="gestures.pointer.value"
      @pointerdown="gestures.pressField"
      @failure="failure = $event"
    />
    <DeckChoice v-if="!dealt" :key="`${view.toMove}`" class="over-board" :source="source" />
    <OpeningSwap v-else-if="opening.asking.value" class="over-board" />
    <p class="unseen" aria-live="polite" data-cursor>{{ describeCursor(table) }}</p>
    <p class="unseen" aria-live="polite" data-spoken>{{ spokenPrompt(table) }}</p>
    <p v-if="banner !== undefined" :key="view.turn" class="banner" :data-seat="banner" aria-hidden="true">
      {{ whose(banner) }}
    </p>
    <p v-if="notice" :key="notice" class="notice" aria-hidden="true" data-notice>{{ notice }}</p>
    <TipBubble
      v-if="tip"
      :key="tip.id"
      class="tip"
      :class="{ interrupted, reading }"
      :text="tip.text"
      @dismiss="tips.dismiss"
      @stop="tips.stop"
    />

    <div class="words" :class="{ advised: showsSuggestion }">
      <p>
        <b v-if="view.toMove !== null" :data-seat="view.toMove"
          ><SideMark :seat="view.toMove" /> {{ whose(view.toMove) }}</b
        >
        <span
          data-asking
          :class="{ complaint: selection.refusal.value, confirming: selection.previewed.value }"
          >{{
            shownPrompt(table)
          }}</span
        >
      </p>
      <p v-if="shape !== 'wide'" class="about quiet">
        {{ subject && !subject.played ? describeSubject(table, subject) : "" }}
      </p>
      <IconButton
        v-if="shape !== 'wide' && dealt"
        class="bare more"
        icon="help"
        label="Details"
        title="Read it in full (I)"
        :aria-pressed="inspection.open.value"
        :disabled="!subject || opening.asking.value"
        @click="inspection.show(!inspection.open.value)"
      />
    </div>
    <SuggestionBar
      v-if="!watching"
      v-show="showsSuggestion || !suggestions.worded.value"
      class="advice"
      :seat="table"
    />
    <div v-if="opening.asking.value" class="hand answers">
      <button
        type="button"
        class="button"
        :class="{ primary: !opening.marked.value.length }"
        @click="opening.keep"
      >
        Keep hand
      </button>
      <button
        type="button"
        class="button"
        :class="{ primary: opening.marked.value.length }"
        :disabled="!opening.marked.value.length"
        @click="opening.swap"
      >
        <AppIcon name="swap" />Swap
      </button>
    </div>
    <HandCards v-else-if="state.seat !== null && dealt" class="hand" @press="gestures.pressCard" />
    <InspectorSheet
      v-if="subject && (shape === 'wide' || subject.played || inspection.open.value) && !opening.asking.value"
      class="inspector"
      :class="{ played: subject.played, westward }"
      :subject="subject"
    />
    <div v-if="!watching && dealt" class="left">
      <button
        v-if="targeting"
        type="button"
        class="button primary"
        title="Take the card back (Esc)"
        @click="table.undoOrRedo('undo')"
      >
        <AppIcon name="back" />Back
      </button>
      <button
        v-else-if="inPuzzle"
        type="button"
        class="button"
        :class="{ primary: exercise?.status.value === 'failed' }"
        :disabled="!exercise?.step.value"
        title="Start the puzzle again (R)"
        @click="retry"
      >
        <AppIcon name="restart" />Retry
      </button>
      <button
        v-else
        type="button"
        class="button"
        :class="{ suggested: suggestions.is(`replace ${table.suggested.value?.cards[0]}`) }"
        :disabled="!replaceable"
        data-replace
        title="Swap the picked card for another, once a turn (R)"
        @click="replace"
      >
        <AppIcon name="swap" />Replace
      </button>
      <button
        v-if="opening.possible.value && !opening.asking.value"
        type="button"
        class="button"
        title="Swap cards of your opening hand"
        @click="opening.reopen"
      >
        Swap cards
      </button>
      <UndoButtons v-else :seat="table" />
    </div>
    <div class="right">
      <button v-if="hasBacklog" type="button" class="button skip" @click="table.skip">
        <AppIcon name="skip" />Skip
      </button>
      <SuggestButton v-else-if="!watching && !state.outcome && dealt" class="suggest" :seat="table" />
      <button v-if="state.outcome" type="button" class="button primary end" @click="result = true">
        Result
      </button>
      <button
        v-else-if="!watching && dealt"
        type="button"
        class="button end"
        :class="{
          primary: table.canPress('end') && !guides.warning && !inPuzzle,
          suggested: suggestions.is('end'),
        }"
        :disabled="!table.canPress('end')"
        title="End your turn (E)"
        @click="end"
      >
        End turn
      </button>
    </div>

    <ConfirmDialog
      v-if="question"
      v-bind="confirmationOf(question.action)"
      @confirm="table.act(question.action)"
      @close="question = undefined"
    >
      {{ question.warning }}
    </ConfirmDialog>
    <MenuDialog
      v-else-if="open === 'menu'"
      @tips="showTips"
      @rules="open = 'rules'"
      @close="closed('menu')"
    />
    <AppDialog v-else-if="open === 'rules'" title="How to play" wide @close="closed('rules')"
      ><SkirmishRules /></AppDialog
    >
    <SideDialog v-else-if="open !== undefined" :seat="open" @close="open = undefined" />
    <ResultDialog
      v-if="state.outcome && result && !queued"
      :outcome="state.outcome"
      @close="result = false"
    />
  </div>
</template>

<style scoped src="./layout.css"></style>
<style scoped src="./compact.css"></style>
<style scoped src="./upright.css"></style>
<style scoped src="./short.css"></style>

<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import CompanyButton from "../../../lobby/CompanyButton.vue";
import type { Standing, TableLink } from "../../../table/link";
import SuggestButton from "../../../table/SuggestButton.vue";
import SuggestionBar from "../../../table/SuggestionBar.vue";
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
import ArenaStage from "../arena/ArenaStage.vue";
import DeckList from "../DeckList.vue";
import "../moonlit.css";
import { keepFocus } from "../../../ui/focus";
import SideMark from "../SideMark.vue";
import SkirmishRules from "../SkirmishRules.vue";
import DuelMenu from "./DuelMenu.vue";
import DuelResult from "./DuelResult.vue";
import { provideDuel } from "./duel";
import { useGestures } from "./gestures";
import HandCards from "./HandCards.vue";
import { useKeys } from "./keys";
import SidePanel from "./SidePanel.vue";
import { tipsFor } from "./tips";
import { asking, spoken, underCursor, whoIsAt } from "./words";

const { connection } = defineProps<{ connection: TableLink; standing: Standing }>();

const duel = provideDuel(connection);
const { view, state, display, cards, pointing, stage, hotSeat, behind, guides, watching, replaying } = duel;
const { banner, queued } = stage;
const { held, question } = pointing;
const { suggesting } = duel;
const arena = useTemplateRef("arena");
const gestures = useGestures(duel, (event) => arena.value?.toStage(event) ?? { x: 0, y: 0 });
const tips = useTips("skirmish", () => tipsFor(duel));
const { tip } = tips;

const open = ref<"menu" | "rules" | 0 | 1>();
const result = ref(!replaying);
const trouble = ref("");
const looked = ref<string>();

const whose = (seat: number) => (duel.playsMyself(seat) ? "Your turn" : `${display.sides[seat]}’s turn`);
const about = computed(() => {
  const card = cards[looked.value ?? held.value ?? ""];
  return whoIsAt(duel, pointing.cell.value) || (card?.text ? `${card.name}. ${card.text}` : "");
});

// A card that leaves the hand under the mouse is never told that the mouse has left it.
watch(state, () => {
  looked.value = undefined;
});

watch(suggesting.current, (now) => now && gestures.cancel());

/** With something picked, the player needs the usual words more. The marks stay. */
const advised = computed(
  () => !!suggesting.current.value && !pointing.selected.value && !pointing.complaint.value,
);

/** A tip may lie over the words, so it gives way while they say something that the player must read. */
const interrupted = computed(
  () => advised.value || !!pointing.complaint.value || !!pointing.guide.value?.hint,
);

function cancel(): void {
  if (advised.value) suggesting.ignore();
  gestures.cancel();
}

const replaceable = computed(() =>
  held.value ? duel.can(`replace ${held.value}`) : duel.actions.value.some((it) => it.startsWith("replace ")),
);

function replace(): void {
  if (held.value) duel.act(`replace ${held.value}`);
  else if (replaceable.value) pointing.complain("Pick a card, and then Replace.");
}

const end = () => pointing.attempt("end", guides.value.warning);

function closed(dialog: typeof open.value): void {
  if (open.value === dialog) open.value = undefined;
}

function showTips(): void {
  tips.restart();
  open.value = undefined;
}

const focusBoard = () => arena.value?.$el.focus();
keepFocus(useTemplateRef("table"), focusBoard);
useKeys(duel, gestures, { cancel, replace, end, focusBoard });
</script>

<template>
  <div v-if="trouble" role="alert">
    <MessagePage title="The board cannot be drawn" :detail="trouble">
      <button type="button" class="button primary" @click="reloadIfServed()">Try again</button>
    </MessagePage>
  </div>
  <!-- biome-ignore lint/a11y/noStaticElementInteractions: a right click anywhere cancels, as Escape does -->
  <div
    v-else
    ref="table"
    class="table moonlit"
    :class="{ watching, replaying, handless: state.seat === null }"
    :data-settled="duel.settled.value && !queued"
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
        <CompanyButton />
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

    <ArenaStage
      ref="arena"
      class="arena"
      role="application"
      :aria-label="replaying ? 'The board' : 'The board. The arrow keys move over it, and Enter picks.'"
      tabindex="0"
      :pointer="gestures.pointer.value"
      @pointerdown="gestures.pressField"
      @trouble="trouble = $event"
    />
    <p class="unseen" aria-live="polite" data-cursor>{{ underCursor(duel) }}</p>
    <p class="unseen" aria-live="polite" data-spoken>{{ spoken(duel) }}</p>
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

    <div class="words" :class="{ advised }">
      <p>
        <b v-if="view.toMove !== null" :data-seat="view.toMove"
          ><SideMark :seat="view.toMove" /> {{ whose(view.toMove) }}</b
        >
        <span data-asking :class="{ complaint: pointing.complaint.value }">{{ asking(duel) }}</span>
      </p>
      <p class="about quiet">{{ about }}</p>
    </div>
    <SuggestionBar
      v-if="!watching"
      v-show="advised || !suggesting.current.value"
      class="advice"
      :seat="duel"
    />
    <HandCards v-if="state.seat !== null" class="hand" @press="gestures.pressCard" @look="looked = $event" />
    <div v-if="!watching" class="left">
      <button
        type="button"
        class="button"
        :class="{ suggested: suggesting.is(`replace ${duel.suggested.value?.card}`) }"
        :disabled="!replaceable"
        data-replace
        title="Swap the picked card for another, once a turn (R)"
        @click="replace"
      >
        <AppIcon name="swap" />Replace
      </button>
      <UndoButtons :seat="duel" />
    </div>
    <div class="right">
      <button v-if="behind" type="button" class="button skip" @click="duel.skip">
        <AppIcon name="skip" />Skip
      </button>
      <SuggestButton v-else-if="!watching && !state.outcome" class="suggest" :seat="duel" />
      <button v-if="state.outcome" type="button" class="button primary end" @click="result = true">
        Result
      </button>
      <button
        v-else-if="!watching"
        type="button"
        class="button end"
        :class="{ primary: duel.can('end') && !guides.warning, suggested: suggesting.is('end') }"
        :disabled="!duel.can('end')"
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
      @confirm="duel.act(question.action)"
      @close="question = undefined"
    >
      {{ question.warning }}
    </ConfirmDialog>
    <DuelMenu v-else-if="open === 'menu'" @tips="showTips" @close="closed('menu')" />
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
    <DuelResult v-if="state.outcome && result && !queued" :outcome="state.outcome" @close="result = false" />
  </div>
</template>

<style scoped src="./layout.css"></style>

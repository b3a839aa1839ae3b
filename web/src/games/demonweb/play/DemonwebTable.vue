<!-- Demonweb's table: the map and its panels. On a small screen the panels are drawers. -->
<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { computed, ref, useTemplateRef, watch } from "vue";
import PlayersButton from "../../../lobby/PlayersButton.vue";
import PaceChoice from "../../../table/PaceChoice.vue";
import type { TableSource } from "../../../table/source";
import TipBubble from "../../../table/TipBubble.vue";
import { useTips } from "../../../table/tips";
import AppIcon from "../../../ui/AppIcon.vue";
import GameMap from "../board/GameMap.vue";
import CardDialog from "../cards/CardDialog.vue";
import EnlargedCard from "../cards/EnlargedCard.vue";
import "../theme.css";
import { COLOURS } from "../houses";
import PieceIcon from "../PieceIcon.vue";
import AnswerTray from "./AnswerTray.vue";
import BarracksButtons from "./BarracksButtons.vue";
import DrawerTabs from "./DrawerTabs.vue";
import { type Drawer, useDrawers } from "./drawers";
import { followOffers } from "./focus";
import GemButtons from "./GemButtons.vue";
import HandRow from "./HandRow.vue";
import HouseDialog from "./HouseDialog.vue";
import HousesPanel from "./HousesPanel.vue";
import { useDemonwebKeys } from "./keys";
import LogPanel from "./LogPanel.vue";
import MarketPanel from "./MarketPanel.vue";
import PlayArea from "./PlayArea.vue";
import PromptBar from "./PromptBar.vue";
import ResultDialog from "./ResultDialog.vue";
import RulesDialog from "./RulesDialog.vue";
import TurnButtons from "./TurnButtons.vue";
import { provideDemonwebTable } from "./table";
import { tipsFor } from "./tips";

const { source } = defineProps<{ source: TableSource }>();

const table = provideDemonwebTable(source);
const { view, state, display, pace, opened, settled, watching, replaying } = table;
const root = useTemplateRef("root");
const buttons = useTemplateRef("buttons");
const prompt = useTemplateRef("prompt");
const small = useMediaQuery("(max-width: 1099px), (max-height: 559px)");
const narrow = useMediaQuery("(max-width: 1399px)");
const drawer = useDrawers(table);
const tips = useTips("demonweb", () => (table.exercise ? [] : tipsFor(table)));
const { tip } = tips;

const pointedHouse = ref<number | null>(null);
const openHouse = ref<number | null>(null);
const help = ref(false);
const result = ref(!replaying);

const inSight = (panel: Drawer) => !small.value || drawer.value === panel;
/** The market's drawer covers the map's buttons, so it takes in those that spend gems. */
const shopping = computed(() => small.value && drawer.value === "market");

function showTips(): void {
  tips.restart();
  help.value = false;
}

/** Closes a drawer that covers the map when the keyboard's focus reaches the map. */
function uncoverMap({ target }: FocusEvent): void {
  if (drawer.value !== "hand" && (target as Element).matches(":focus-visible")) drawer.value = null;
}

followOffers(root, table);
useDemonwebKeys(root, table, drawer, () => buttons.value?.end());

// An open card's offer is only valid for the state in which the card was opened.
watch(table.offers, () => {
  if (opened.value?.offer || table.hotSeat.hidden.value) opened.value = undefined;
});
</script>

<template>
  <div
    ref="root"
    class="table demonweb-theme"
    :class="[small ? 'small' : 'large', { watching, shopping }]"
    :data-settled="settled"
    :data-version="state.version"
  >
    <header class="title">
      <RouterLink class="button bare" to="/" aria-label="Back to the hall"
        ><AppIcon name="back" /></RouterLink
      >
      <h1 :class="{ unseen: small }">Demonweb</h1>
    </header>
    <div class="options">
      <div v-if="small" class="scores" :style="{ '--houses': view.players.length }">
        <button
          v-for="({ score }, seat) in view.players"
          :key="seat"
          type="button"
          class="button bare"
          :aria-label="`${display.houses[seat].name}: ${score.total} VP`"
          @click="openHouse = seat"
        >
          <PieceIcon :colour="COLOURS[seat]" />{{ score.total
          }}<small v-if="table.isMine(seat)" class="quiet">you</small>
        </button>
      </div>
      <PaceChoice v-else-if="!replaying" v-model="pace" />
      <div class="links">
        <PlayersButton />
        <button type="button" class="button bare" @click="help = true">
          <AppIcon name="book" /><span :class="{ unseen: small || narrow }">Rules</span>
        </button>
      </div>
    </div>

    <main @focusin="uncoverMap">
      <GameMap :small="small" :pointed-house="pointedHouse" />
      <p v-if="view.ending && !state.outcome" class="last-round" role="status">
        Last round: {{ view.ending }}
      </p>
      <PlayArea class="in-play" :small="small" />
      <div class="spending">
        <BarracksButtons />
        <GemButtons v-if="!shopping" />
      </div>
      <AnswerTray class="tray" />
    </main>
    <PromptBar ref="prompt" class="prompt" :small="small" @result="result = true" />
    <HandRow v-if="state.seat !== null" v-show="inSight('hand')" class="hand" :small="small" />
    <TurnButtons v-if="!watching" ref="buttons" class="turn" :small="small" />
    <MarketPanel v-show="inSight('market')" class="market drawer">
      <GemButtons v-if="shopping" class="gems" />
    </MarketPanel>
    <div v-show="inSight('houses')" class="houses drawer">
      <HousesPanel @point="pointedHouse = $event" @open="openHouse = $event" />
      <PaceChoice v-if="small && !replaying" v-model="pace" class="pace" />
    </div>
    <LogPanel v-show="inSight('log')" class="log drawer" :class="{ 'over-tip': tip }" />
    <TipBubble
      v-if="tip"
      :key="tip.id"
      class="tip"
      :class="{ first: view.phase === 'setup' }"
      :text="tip.text"
      @dismiss="tips.dismiss"
      @stop="tips.stop"
    />
    <DrawerTabs v-if="small" v-model="drawer" class="tabs" />

    <HouseDialog v-if="openHouse !== null" :seat="openHouse" @close="openHouse = null" />
    <RulesDialog v-if="help" @tips="showTips" @close="help = false" />
    <CardDialog v-if="opened" :open="opened" @close="opened = undefined" />
    <ResultDialog v-if="state.outcome && result" :outcome="state.outcome" @close="result = false" />
    <EnlargedCard :question="prompt?.$el" />
  </div>
</template>

<style scoped src="./layout.css"></style>

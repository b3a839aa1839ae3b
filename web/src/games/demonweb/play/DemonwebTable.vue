<script setup lang="ts">
import { ref, useTemplateRef, watch } from "vue";
import CompanyButton from "../../../lobby/CompanyButton.vue";
import type { Standing, TableLink } from "../../../table/link";
import PaceChoice from "../../../table/PaceChoice.vue";
import TipBubble from "../../../table/TipBubble.vue";
import { useTips } from "../../../table/tips";
import AppIcon from "../../../ui/AppIcon.vue";
import { useMedia } from "../../../ui/media";
import GameMap from "../board/GameMap.vue";
import CardDialog from "../cards/CardDialog.vue";
import CardLoupe from "../cards/CardLoupe.vue";
import "../caverns.css";
import { COLOURS } from "../houses";
import PieceIcon from "../PieceIcon.vue";
import AnswerTray from "./AnswerTray.vue";
import BarracksButtons from "./BarracksButtons.vue";
import DrawerTabs from "./DrawerTabs.vue";
import { type Drawer, useDrawers } from "./drawers";
import { followOffers } from "./focus";
import GemButtons from "./GemButtons.vue";
import { provideGame } from "./game";
import HandRow from "./HandRow.vue";
import HelpDialog from "./HelpDialog.vue";
import HouseDialog from "./HouseDialog.vue";
import HousesPanel from "./HousesPanel.vue";
import { useKeys } from "./keys";
import LogPanel from "./LogPanel.vue";
import MarketPanel from "./MarketPanel.vue";
import PlayArea from "./PlayArea.vue";
import PromptBar from "./PromptBar.vue";
import ResultDialog from "./ResultDialog.vue";
import TurnButtons from "./TurnButtons.vue";
import { tipsFor } from "./tips";

const { connection } = defineProps<{ connection: TableLink; standing: Standing }>();

const game = provideGame(connection);
const { view, state, display, pace, opened, settled, watching, replaying } = game;
const root = useTemplateRef("root");
const buttons = useTemplateRef("buttons");
const prompt = useTemplateRef("prompt");
const small = useMedia("(max-width: 1099px), (max-height: 559px)");
const narrow = useMedia("(max-width: 1399px)");
const drawer = useDrawers(game);
const tips = useTips("demonweb", () => tipsFor(game));
const { tip } = tips;

const pointedHouse = ref<number | null>(null);
const openHouse = ref<number | null>(null);
const help = ref(false);
const result = ref(!replaying);

const inSight = (panel: Drawer) => !small.value || drawer.value === panel;

function showTips(): void {
  tips.restart();
  help.value = false;
}

/** A keyboard has reached the map, which these drawers lie over. */
function uncoverMap({ target }: FocusEvent): void {
  if (drawer.value !== "hand" && (target as Element).matches(":focus-visible")) drawer.value = null;
}

followOffers(root, game);
useKeys(root, game, drawer, () => buttons.value?.end());

// What it offers belongs to the moment at which it was opened.
watch(game.offers, () => {
  if (opened.value?.offer || game.hotSeat.hidden.value) opened.value = undefined;
});
</script>

<template>
  <div
    ref="root"
    class="table caverns"
    :class="[small ? 'small' : 'large', { watching }]"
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
      <div v-if="small" class="scores">
        <button
          v-for="({ score }, seat) in view.players"
          :key="seat"
          type="button"
          class="button bare"
          :aria-label="`${display.houses[seat].name}: ${score.total} VP`"
          @click="openHouse = seat"
        >
          <PieceIcon :colour="COLOURS[seat]" />{{ score.total
          }}<small v-if="game.isMine(seat)" class="quiet">you</small>
        </button>
      </div>
      <PaceChoice v-else-if="!replaying" v-model="pace" />
      <div class="links">
        <CompanyButton />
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
        <GemButtons />
      </div>
      <AnswerTray class="tray" />
    </main>
    <PromptBar ref="prompt" class="prompt" :small="small" @result="result = true" />
    <HandRow v-if="state.seat !== null" v-show="inSight('hand')" class="hand" :small="small" />
    <TurnButtons v-if="!watching" ref="buttons" class="turn" :small="small" />
    <MarketPanel v-show="inSight('market')" class="market drawer" />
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
    <HelpDialog v-if="help" @tips="showTips" @close="help = false" />
    <CardDialog v-if="opened" :open="opened" @close="opened = undefined" />
    <ResultDialog v-if="state.outcome && result" :outcome="state.outcome" @close="result = false" />
    <CardLoupe :question="prompt?.$el" />
  </div>
</template>

<style scoped src="./layout.css"></style>

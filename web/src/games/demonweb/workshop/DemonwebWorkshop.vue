<script setup lang="ts">
import "../theme.css";
import LoadingNote from "../../../ui/LoadingNote.vue";
import ReportTab from "../../../workshop/ReportTab.vue";
import WorkshopPage, { type Tab } from "../../../workshop/WorkshopPage.vue";
import { useWorkshopLoading } from "../../../workshop/workshop";
import CardsTab from "./cards/CardsTab.vue";
import DemonwebPackTab from "./DemonwebPackTab.vue";
import LayoutsTab from "./layouts/LayoutsTab.vue";
import StaticMapTab from "./maps/StaticMapTab.vue";
import TilesTab from "./maps/TilesTab.vue";
import PrintButton from "./PrintButton.vue";
import { ownNames, wholePack } from "./pack";
import { demonwebWords } from "./words";

const TABS: Tab[] = [
  { title: "Tiles", parts: ["tiles"], component: TilesTab },
  { title: "Cards", parts: ["halfDecks", "starterCards", "supplyCards", "junkCard"], component: CardsTab },
  { title: "Layouts", parts: ["layouts"], component: LayoutsTab },
  { title: "Static map", parts: ["staticMap"], component: StaticMapTab },
  { title: "Report", parts: ["report"], component: ReportTab },
  { title: "Pack", parts: ["name"], component: DemonwebPackTab },
];

const { workshop, failure, load } = useWorkshopLoading({
  name: "demonweb",
  title: "Demonweb",
  whole: wholePack,
  words: demonwebWords,
  ownNames,
});
</script>

<template>
  <WorkshopPage v-if="workshop" class="demonweb-theme" :workshop="workshop" :tabs="TABS"
    ><PrintButton in-header /></WorkshopPage
  >
  <LoadingNote v-else activity="Opening the workshop…" :failure="failure" @retry="load" />
</template>

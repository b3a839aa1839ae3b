<script setup lang="ts">
import { h } from "vue";
import "../theme.css";
import LoadingNote from "../../../ui/LoadingNote.vue";
import PackTab from "../../../workshop/PackTab.vue";
import ReportTab from "../../../workshop/ReportTab.vue";
import WorkshopPage, { type Tab } from "../../../workshop/WorkshopPage.vue";
import { useWorkshopLoading } from "../../../workshop/workshop";
import { packs } from "../setup/pack";
import CardsTab from "./CardsTab.vue";
import DecksTab from "./DecksTab.vue";
import FactionsTab from "./FactionsTab.vue";
import { ownNames, wholePack } from "./pack";
import { skirmishWords } from "./words";

const TABS: Tab[] = [
  { title: "Cards", parts: ["cards", "art"], component: CardsTab },
  { title: "Decks", parts: ["decks"], component: DecksTab },
  { title: "Factions", parts: ["factions"], component: FactionsTab },
  { title: "Report", parts: ["report"], component: ReportTab },
  { title: "Pack", parts: ["name"], component: () => h(PackTab, { keys: ["name", "about"], packs }) },
];

const { workshop, failure, load } = useWorkshopLoading({
  name: "skirmish",
  title: "Skirmish",
  whole: wholePack,
  words: skirmishWords,
  ownNames,
});
</script>

<template>
  <WorkshopPage v-if="workshop" class="skirmish-theme" :workshop="workshop" :tabs="TABS" />
  <LoadingNote v-else activity="Opening the workshop…" :failure="failure" @retry="load" />
</template>

<!-- A game's own table, under the words of a lesson or a puzzle. -->
<script setup lang="ts">
import { refDebounced } from "@vueuse/core";
import { computed, shallowRef } from "vue";
import { gameClients } from "../games/registry";
import { plainPlayer, providePlayers } from "../lobby/players";
import PlainTable from "../table/PlainTable.vue";
import SpokenMoves from "../table/SpokenMoves.vue";
import TableRoom from "../table/TableRoom.vue";
import ConnectionStatus from "../ui/ConnectionStatus.vue";
import ExerciseStrip from "./ExerciseStrip.vue";
import type { Exercise } from "./exercise";

const { exercise } = defineProps<{ exercise: Exercise }>();

const SLOW_MS = 1000;

const client = gameClients.get(exercise.game.name);
providePlayers(shallowRef(exercise.opened.seatTitles.map(plainPlayer)));
const isWaiting = computed(() => exercise.isWaiting);
const wasWaiting = refDebounced(isWaiting, SLOW_MS);
</script>

<template>
  <TableRoom :class="client?.themeClass">
    <template #strip><ExerciseStrip :exercise="exercise" /></template>
    <component :is="client?.table ?? PlainTable" :source="exercise" />
  </TableRoom>
  <ConnectionStatus :text="isWaiting && wasWaiting ? 'Waiting for the answer to your move…' : ''" />
  <SpokenMoves :source="exercise" />
</template>

<!-- A game's own table, under the words of a lesson or a puzzle. -->
<script setup lang="ts">
import { shallowRef } from "vue";
import { gameClients } from "../games/registry";
import { plainPlayer, providePlayers } from "../lobby/players";
import PlainTable from "../table/PlainTable.vue";
import SpokenMoves from "../table/SpokenMoves.vue";
import TableRoom from "../table/TableRoom.vue";
import ExerciseStrip from "./ExerciseStrip.vue";
import type { Exercise } from "./exercise";

const { exercise } = defineProps<{ exercise: Exercise }>();

const client = gameClients.get(exercise.game.name);
providePlayers(shallowRef(exercise.opened.seatTitles.map(plainPlayer)));
</script>

<template>
  <TableRoom :class="client?.themeClass">
    <template #strip><ExerciseStrip :exercise="exercise" /></template>
    <component :is="client?.table ?? PlainTable" :source="exercise" />
  </TableRoom>
  <SpokenMoves :source="exercise" />
</template>

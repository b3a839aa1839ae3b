<!-- For screen readers: everything that has happened since this player's last decision. -->
<script setup lang="ts">
import { shallowRef, watch } from "vue";
import type { TableLink } from "./link";

const LEADS: Record<string, string> = { undo: "Undone: ", redo: "Redone: ", restart: "Restarted." };
const MOST_LINES = 60;
const TAKEN_MS = 2000;

const { connection } = defineProps<{ connection: TableLink }>();
const lines = shallowRef<{ key: number; text: string }[]>([]);
let told = 0;

// A bot's moves come faster than they can be spoken, so each is added and none replaces another.
watch(
  connection.lastUpdate,
  (update) => {
    if (!update) return;
    const text = (LEADS[update.kind] ?? "") + update.events.map((event) => event.text).join(" ");
    // The standing is still the one that this update answers.
    const mine = connection.standing.value?.state.actions.length;
    lines.value = [...(mine ? [] : lines.value.slice(1 - MOST_LINES)), { key: told++, text }];
  },
  { flush: "sync" },
);

// On a shared screen the last player's lines may name their cards, so they go once a reader has taken them.
watch(
  () => connection.standing.value?.state.seat,
  () => {
    const theirs = told;
    setTimeout(() => {
      lines.value = lines.value.filter(({ key }) => key >= theirs);
    }, TAKEN_MS);
  },
);
</script>

<template>
  <p class="unseen" aria-live="polite" aria-relevant="additions" data-spoken>
    <span v-for="{ key, text } in lines" :key="key">{{ `${text} ` }}</span>
  </p>
</template>

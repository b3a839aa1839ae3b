<!-- Asks before tables are deleted, and says what that means for anybody else at them. -->
<script setup lang="ts">
import type { TableSummary } from "../backend/wire";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { capitalised, count, list } from "../ui/text";
import { UNDO_SECONDS } from "./deletions";

const { tables, pictureUses } = defineProps<{
  tables: TableSummary[];
  /** For each uploaded picture, how many of the player's tables have it. */
  pictureUses: Record<string, number>;
  mayHide: boolean;
}>();
const emit = defineEmits<{ confirm: []; hide: []; close: [] }>();

const shared = (removal: string) => tables.filter((table) => table.removal === removal);
const [left, removed] = ["leave", "remove"].map(shared);
const peopleAt = (some: TableSummary[]) => list([...new Set(some.flatMap(({ others }) => others))]);
const games = (some: TableSummary[]) => (tables.length > 1 ? count(some.length, "game") : "the game");

const verb = tables.length > 1 ? "Delete" : capitalised(tables[0].removal);
// The server keeps an uploaded photo for as long as any table has it.
const losesPhoto = tables.some(
  ({ picture }) => picture && tables.filter((it) => it.picture === picture).length >= pictureUses[picture],
);
</script>

<template>
  <ConfirmDialog
    :title="`${verb} ${tables.length > 1 ? count(tables.length, 'table') : `“${tables[0].title}”`}?`"
    :action="verb"
    @confirm="emit('confirm')"
    @close="emit('close')"
  >
    <template v-if="left.length">
      You leave {{ games(left) }} with {{ peopleAt(left) }}, who can give your seat to somebody else. To
      concede, resign at the table instead.
    </template>
    <template v-if="removed.length">
      {{ peopleAt(removed) }} can still see {{ games(removed) }} that you finished together, and your score
      stays.
    </template>
    {{
      tables.some((table) => table.removal === "delete" && table.openSeats)
        ? "Unused invitations and offers will stop working."
        : ""
    }}
    <template v-if="losesPhoto">
      The photo is deleted too, and any link that you shared to this puzzle loses it, unless somebody has
      already started a game from that link and still has it.
    </template>
    You will have {{ UNDO_SECONDS }} seconds to undo this.
    <template v-if="mayHide" #buttons>
      <button type="button" class="button" @click="emit('hide')">Just hide</button>
    </template>
  </ConfirmDialog>
</template>

<!-- Asks before a table is deleted, and says what that means for anybody else at it. -->
<script setup lang="ts">
import type { PictureInfo, TableSummary } from "../backend/wire";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { list } from "../ui/text";
import { UNDO_SECONDS } from "./deletions";

const { table, tables, gallery } = defineProps<{
  table: TableSummary;
  /** All of this browser's tables. */
  tables: TableSummary[];
  gallery: PictureInfo[];
}>();
const emit = defineEmits<{ confirm: []; close: [] }>();

const others = list(table.others);
const role = !table.mayDelete ? "guest" : others ? "host" : "alone";
// The server keeps an uploaded photo for as long as any table has it.
const losesPhoto =
  table.mayDelete &&
  table.picture &&
  !gallery.some(({ id }) => id === table.picture) &&
  !tables.some(({ id, picture }) => id !== table.id && picture === table.picture);
</script>

<template>
  <ConfirmDialog
    :title="`${role === 'guest' ? 'Leave' : 'Delete'} “${table.title}”?`"
    :action="{ alone: 'Delete', host: 'Delete for everyone', guest: 'Leave' }[role]"
    @confirm="emit('confirm')"
    @close="emit('close')"
  >
    <template v-if="role === 'host'">
      This {{ table.over ? "removes the game and its replay" : "ends the game" }} for {{ others }} too.
    </template>
    <template v-else-if="role === 'guest'">
      This browser forgets your seat, and the table stays{{ others && ` for ${others}` }}.
      {{ table.over ? "" : "To concede the game, resign at the table first." }}
    </template>
    {{ table.mayDelete && table.openSeats ? "Its invitations will stop working." : "" }}
    <template v-if="losesPhoto">
      The photo is deleted too, and any link that you shared to this puzzle loses it, unless somebody has
      already started a game from that link and still has it.
    </template>
    You will have {{ UNDO_SECONDS }} seconds to undo this.
  </ConfirmDialog>
</template>

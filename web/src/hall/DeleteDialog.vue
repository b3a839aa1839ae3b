<!-- Asks before a table is deleted, and says what that means for anybody else at it. -->
<script setup lang="ts">
import ConfirmDialog from "../common/ConfirmDialog.vue";
import { list } from "../common/words";
import type { TableSummary } from "../wire";

const { table } = defineProps<{ table: TableSummary }>();
const emit = defineEmits<{ confirm: []; close: [] }>();

const others = list(table.others);
const role = !table.mayDelete ? "guest" : others ? "host" : "alone";
</script>

<template>
  <ConfirmDialog
    :title="`${role === 'guest' ? 'Leave' : 'Delete'} “${table.title}”?`"
    :action="{ alone: 'Delete', host: 'Delete for everyone', guest: 'Leave' }[role]"
    @confirm="emit('confirm')"
    @close="emit('close')"
  >
    <template v-if="role === 'host'">
      This {{ table.over ? "removes the game and its replay" : "ends the game" }} for {{ others }} too. It
      cannot be undone.
    </template>
    <template v-else-if="role === 'guest'">
      This browser forgets your seat, and the table stays{{ others && ` for ${others}` }}.
      {{ table.over ? "" : "To concede the game, resign at the table first." }}
    </template>
    <template v-else>
      This cannot be undone.
      {{ table.openSeats ? "Its invitations will stop working." : "" }}
      <template v-if="table.picture">
        If it uses a picture of yours that no other game does, the picture goes too, also from links that you
        shared.
      </template>
    </template>
  </ConfirmDialog>
</template>

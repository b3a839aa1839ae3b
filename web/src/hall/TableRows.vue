<!-- A list of the hall's tables. An offer's row has the buttons that answer it. -->
<script setup lang="ts">
import { useRouter } from "vue-router";
import type { TableSummary } from "../backend/wire";
import { scoresAgainst } from "../player/opponents";
import { useRequest } from "../ui/request";
import { useHall } from "./hall";
import { answerOffer } from "./offers";
import TableRow from "./TableRow.vue";

defineProps<{ tables: TableSummary[] }>();

const { games, opponents, changing, toDelete, reload } = useHall();
const router = useRouter();
const { busy, run } = useRequest();
const titleOf = (game: string) => games.value.find(({ name }) => name === game)?.title ?? game;

async function accept({ id }: TableSummary): Promise<void> {
  await answerOffer(id, "accept");
  await router.push(`/table/${id}`);
}

async function turnDown({ id, offer }: TableSummary): Promise<void> {
  await answerOffer(id, offer === "received" ? "decline" : "withdraw");
  await reload();
}
</script>

<template>
  <ul>
    <TableRow
      v-for="table in tables"
      :key="table.id"
      :table="table"
      :game-title="titleOf(table.game)"
      :score="scoresAgainst(opponents, table.players)"
      @delete="toDelete = [table]"
    >
      <template v-if="table.offer" #default>
        <button
          v-if="table.offer === 'received'"
          type="button"
          class="button primary"
          :disabled="busy || changing"
          @click="run(() => accept(table))"
        >
          Accept
        </button>
        <button type="button" class="button" :disabled="busy || changing" @click="run(() => turnDown(table))">
          {{ { received: "Decline", sent: "Withdraw", declined: "Clear" }[table.offer] }}
        </button>
      </template>
    </TableRow>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  gap: 10px 14px;
  padding: 0;
}
</style>

<script setup lang="ts">
import { shallowRef } from "vue";
import AppIcon from "../common/AppIcon.vue";
import { thumbnailUrl } from "../common/api";
import ConfirmDialog from "../common/ConfirmDialog.vue";
import logo from "../common/logo.svg";
import { report } from "../common/notices";
import { ago, count, duration } from "../common/words";
import { clients } from "../games";
import type { GameCard, TableSummary } from "../wire";

const { games } = defineProps<{
  title: string;
  tables: TableSummary[];
  games: GameCard[];
  remove: (table: TableSummary) => Promise<void>;
}>();

const doomed = shallowRef<TableSummary | null>(null);

const gameOf = (table: TableSummary) => games.find(({ name }) => name === table.game)?.title ?? table.game;
</script>

<template>
  <section v-if="tables.length" :aria-label="title">
    <h2>{{ title }}</h2>
    <ul>
      <li v-for="table in tables" :key="table.id">
        <RouterLink :to="`/table/${table.id}`">
          <img v-if="table.picture" :src="thumbnailUrl(table.picture)" alt="" loading="lazy">
          <span
            v-else-if="clients.get(table.game)?.cover && !clients.get(table.game)?.optionsForPicture"
            class="cover"
            ><component :is="clients.get(table.game)?.cover" /></span
          >
          <img v-else :src="logo" alt="" class="plain">
          <span class="about">
            <strong>{{ table.title }}</strong>
            <span class="quiet">{{ gameOf(table) }} · {{ count(table.moves, "move") }}</span>
            <span class="quiet"
              >{{ table.clock ? `${duration(table.clock)} played, ` : "" }}{{ ago(table.updated) }}</span
            >
          </span>
        </RouterLink>
        <button
          type="button"
          class="button bare"
          :aria-label="`Delete ${table.title}`"
          @click="doomed = table"
        >
          <AppIcon name="trash" />
        </button>
      </li>
    </ul>
    <ConfirmDialog
      v-if="doomed"
      :title="`Delete “${doomed.title}”?`"
      action="Delete"
      @confirm="remove(doomed).catch(report)"
      @close="doomed = null"
    >
      This cannot be undone. If it uses a picture of yours that no other game does, the picture goes too, also
      from links that you shared.
    </ConfirmDialog>
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: 14px;
  font-size: 1.25rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  gap: 14px;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  padding-right: 6px;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

li:hover {
  border-color: var(--quiet);
}

a {
  display: flex;
  flex: 1;
  gap: 14px;
  align-items: center;
  min-width: 0;
  padding: 8px;
  text-decoration: none;
  border-radius: inherit;
}

.cover,
a > img {
  flex: none;
  overflow: hidden;
  width: 96px;
  height: 72px;
  object-fit: cover;
  background: var(--raised);
  border-radius: 8px;
}

.plain {
  padding: 16px;
  object-fit: contain;
}

.about {
  display: grid;
  font-size: 0.9rem;
  line-height: 1.35;
}

strong {
  font-size: 1rem;
  font-weight: 500;
}
</style>

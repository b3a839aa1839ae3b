<script setup lang="ts">
import { computed } from "vue";
import type { GameInfo, TableSummary } from "../backend/wire";
import { gameClients } from "../games/registry";
import AppIcon from "../ui/AppIcon.vue";
import logo from "../ui/logo.svg?inline";
import { thumbnailUrl } from "../ui/pictures";
import { count } from "../ui/text";
import { captionOf, resultOf } from "./tableCaption";
import { awaitsMe } from "./tables";

const { games, tables } = defineProps<{
  title: string;
  tables: TableSummary[];
  games: GameInfo[];
}>();
defineEmits<{ delete: [TableSummary] }>();

const titleOf = (game: string) => games.find(({ name }) => name === game)?.title ?? game;
const rows = computed(() =>
  [...tables]
    .sort((a, b) => Number(awaitsMe(b)) - Number(awaitsMe(a)))
    .map((table) => ({
      table,
      caption: captionOf(table, titleOf(table.game)),
      result: resultOf(table, gameClients.get(table.game)?.seatTitles),
    })),
);
</script>

<template>
  <section v-if="tables.length" :aria-label="title">
    <h2>{{ title }}</h2>
    <ul>
      <li v-for="{ table, caption, result } in rows" :key="table.id" :class="{ due: awaitsMe(table) }">
        <RouterLink class="entry" :title="table.title" :to="`/table/${table.id}`">
          <img v-if="table.picture" :src="thumbnailUrl(table.picture)" alt="" loading="lazy">
          <span
            v-else-if="gameClients.get(table.game)?.cover && !gameClients.get(table.game)?.optionsForPicture"
            class="cover"
            ><component :is="gameClients.get(table.game)?.cover" /></span
          >
          <img v-else :src="logo" alt="" class="plain">
          <span class="about">
            <span v-if="awaitsMe(table)" class="badge">Your turn</span>
            <span v-else-if="table.openSeats && !table.over" class="badge waiting"
              >Waiting for {{ count(table.openSeats, "player") }}</span
            >
            <strong>
              {{ caption[0] }}
              <span v-if="result" class="badge" :class="{ waiting: table.result !== 'won' }">{{
                result
              }}</span>
            </strong>
            <span>{{ caption[1] }}</span>
            <span class="quiet">{{ caption[2] }}</span>
          </span>
        </RouterLink>
        <RouterLink
          v-if="table.over"
          class="button bare"
          :to="`/replay/${table.id}`"
          :aria-label="`Replay ${table.title}`"
          title="Replay"
          ><AppIcon name="play" /></RouterLink
        >
        <button
          type="button"
          class="button bare"
          :aria-label="`Delete ${table.title}`"
          @click="$emit('delete', table)"
        >
          <AppIcon name="trash" />
        </button>
      </li>
    </ul>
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

li.due {
  border-color: var(--accent);
}

li:hover {
  border-color: var(--quiet);
}

.entry {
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
.entry > img {
  flex: none;
  overflow: hidden;
  width: 96px;
  height: 72px;
  object-fit: cover;
  background: var(--raised);
  border-radius: 8px;
}

.entry > .plain {
  padding: 16px;
  object-fit: contain;
}

.about {
  display: grid;
  font-size: 0.9rem;
  line-height: 1.35;
  overflow-wrap: anywhere;
}

.badge {
  justify-self: start;
  margin-bottom: 3px;
  padding: 1px 9px;
  font-size: 0.8rem;
  font-weight: 600;
  color: var(--on-accent);
  background: var(--accent);
  border-radius: 10px;
}

.badge.waiting {
  font-weight: 500;
  color: var(--text);
  background: var(--line);
}

strong {
  font-size: 1rem;
  font-weight: 500;
}

strong .badge {
  margin-left: 4px;
  vertical-align: 1px;
}
</style>

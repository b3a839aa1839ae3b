<!-- The search field and the filters of the hall's list. -->
<script setup lang="ts">
import type { GameInfo } from "../backend/wire";
import { filter } from "./myTables";

defineProps<{ games: GameInfo[]; hiddenCount: number }>();
</script>

<template>
  <form aria-label="Filters" @submit.prevent>
    <label class="field">
      <span class="unseen">Search your tables</span>
      <input v-model="filter.search" type="search" maxlength="100" placeholder="Search by title or name">
    </label>
    <select v-model="filter.game" aria-label="Game">
      <option value="">All games</option>
      <option v-for="{ name, title } in games" :key="name" :value="name">{{ title }}</option>
    </select>
    <select v-model="filter.show" aria-label="Show">
      <option value="all">Any state</option>
      <option value="turn">Your turn</option>
      <option value="playing">In progress</option>
      <option value="finished">Finished</option>
      <option value="hidden">Hidden ({{ hiddenCount }})</option>
    </select>
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.field {
  flex: 8 1 16em;
}

select {
  flex: 1 1 8em;
}

::placeholder {
  color: var(--quiet);
}
</style>

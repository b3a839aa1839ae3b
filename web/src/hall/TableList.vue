<!-- The paged list of the player's tables, with its filters. -->
<script setup lang="ts">
import { nextTick, useTemplateRef } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import HallSection from "./HallSection.vue";
import { useHall } from "./hall";
import { filter, isFiltered } from "./myTables";
import PageButtons from "./PageButtons.vue";
import TableFilters from "./TableFilters.vue";
import TableRows from "./TableRows.vue";

const { games, lists, selection } = useHall();
const { isOn: selecting } = selection;
const section = useTemplateRef("section");

/** Changes the filter, and brings the list into sight. */
function show(changes: Partial<typeof filter> = {}): void {
  Object.assign(filter, changes);
  section.value?.$el.scrollIntoView();
}

defineExpose({ show });
</script>

<template>
  <HallSection ref="section" title="Your tables" :class="{ filtered: isFiltered }">
    <template #aside>
      <span class="quiet" role="status">{{
        isFiltered ? `${lists.total.toLocaleString("en")} found` : ""
      }}</span>
      <button
        v-if="!selecting && lists.tables.length"
        type="button"
        class="button select"
        @click="selecting = true"
      >
        <AppIcon name="check" />Select
      </button>
    </template>
    <TableFilters :games="games" :hidden-count="lists.hiddenCount" @input="nextTick(() => show())" />
    <TableRows v-if="lists.tables.length" :tables="lists.tables" />
    <p v-else-if="isFiltered" class="quiet">
      No table matches.
      <button type="button" class="link" @click="show({ show: 'all', game: '', search: '' })">
        Show all
      </button>
    </p>
    <PageButtons :page="lists.page" :pages="lists.pages" @turn="show({ page: $event })" />
  </HallSection>
</template>

<style scoped>
.select {
  margin-left: auto;
}

/* The page keeps its length while the results shrink, so that the search field stays where it is. */
.filtered {
  min-height: calc(100dvh - 60px);
}
</style>

<!-- One table in a list of the hall. The slot replaces its buttons with a line of others. -->
<script setup lang="ts">
import { computed } from "vue";
import type { TableSummary } from "../backend/wire";
import { gameClients } from "../games/registry";
import AppIcon from "../ui/AppIcon.vue";
import { ago, count } from "../ui/text";
import { useHall } from "./hall";
import TablePicture from "./TablePicture.vue";
import { companyOf, offerText, progressOf, resultOf, standInsOf } from "./tableCaption";
import { awaitsMe, hasMyStandIn } from "./tables";

const { table, gameTitle, score } = defineProps<{ table: TableSummary; gameTitle: string; score?: string }>();
defineEmits<{ delete: [] }>();

const { isOn: selecting, chosen, choose } = useHall().selection;
const urgent = computed(() => awaitsMe(table) || table.offer === "received" || hasMyStandIn(table));
const details = computed(() =>
  table.offer ? [[score, ago(table.updated)].filter(Boolean).join(" · ")] : progressOf(table, gameTitle),
);
const badge = computed(() => {
  if (table.over)
    return table.seats === 1 ? "Solved" : resultOf(table, gameClients.get(table.game)?.seatTitles);
  if (awaitsMe(table)) return "Your turn";
  return table.openSeats && !table.offer ? `Waiting for ${count(table.openSeats, "player")}` : "";
});
</script>

<template>
  <li :class="{ urgent, ticked: chosen.has(table.id) }">
    <component
      :is="selecting ? 'label' : 'RouterLink'"
      class="entry"
      :to="selecting ? undefined : `/table/${table.id}`"
    >
      <TablePicture :table="table" />
      <span class="about">
        <strong>{{ table.offer ? offerText(table) : table.title }}</strong>
        <span v-if="table.offer">{{ gameTitle }}: {{ table.title }}</span>
        <span v-else-if="badge || table.seats > 1">
          <span v-if="badge" class="badge" :class="{ bright: urgent || table.result === 'won' }">{{
            badge
          }}</span>
          {{ companyOf(table) }}
        </span>
        <span v-if="table.standIns.length" class="stand-in">{{ standInsOf(table) }}</span>
        <span v-for="line in details" :key="line" class="quiet">{{ line }}</span>
      </span>
      <input
        v-if="selecting"
        type="checkbox"
        :checked="chosen.has(table.id)"
        @change="choose([table], !chosen.has(table.id))"
      >
    </component>
    <template v-if="!selecting">
      <div v-if="$slots.default" class="answers"><slot /></div>
      <div v-else class="tools">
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
          title="Delete or hide"
          @click="$emit('delete')"
        >
          <AppIcon name="trash" />
        </button>
      </div>
    </template>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr) auto;
  container-type: inline-size;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

li:hover {
  border-color: var(--quiet);
}

li.urgent,
li.ticked {
  border-color: var(--accent);
}

li.ticked {
  background: color-mix(in srgb, var(--accent) 10%, var(--panel));
}

.entry {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 8px 0 8px 8px;
  text-decoration: none;
  cursor: pointer;
  border-radius: inherit;
}

.about {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: 0.88rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

strong {
  font-size: 1rem;
  font-weight: 500;
}

.badge {
  display: inline-block;
  margin-right: 2px;
  padding: 0 8px;
  font-size: 0.8rem;
  font-weight: 500;
  background: var(--line);
  border-radius: 10px;
}

.badge.bright {
  font-weight: 600;
  color: var(--on-accent);
  background: var(--accent);
}

.stand-in {
  color: var(--accent);
}

input {
  flex: none;
  width: 22px;
  height: 22px;
  margin: 0 12px 0 0;
}

.entry:has(+ .answers) {
  padding-right: 8px;
}

.tools {
  display: grid;
  align-content: center;
}

.answers {
  display: flex;
  grid-area: 2 / 1 / auto / -1;
  gap: 8px;
  padding: 0 8px 8px;
}

.answers > :deep(*) {
  flex: 1;
}
</style>

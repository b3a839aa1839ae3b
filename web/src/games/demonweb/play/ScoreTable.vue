<script setup lang="ts">
import SeatTag from "../../../table/SeatTag.vue";
import RichText from "../RichText.vue";
import { SCORE_ROWS } from "./scores";
import { useDemonwebTable } from "./table";

defineProps<{ marked: number[] }>();
const { view, display, isMine } = useDemonwebTable();
</script>

<template>
  <table>
    <thead>
      <tr>
        <th scope="col" class="vp">VP from</th>
        <th
          v-for="({ name }, seat) in display.houses"
          :key="name"
          scope="col"
          :class="{ marked: marked.includes(seat) }"
        >
          <RichText :text="name" :houses="display.houses" />
          <SeatTag class="who" :seat="seat" :yours="isMine(seat)" />
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[ part, title ] in SCORE_ROWS" :key="part" :class="part">
        <th scope="row">{{ title }}</th>
        <td v-for="({ score }, seat) in view.players" :key="seat" :class="{ marked: marked.includes(seat) }">
          {{ score[part] }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  border-collapse: collapse;
}

th,
td {
  padding: 5px 4px;
  text-align: center;
}

thead th {
  vertical-align: top;
}

thead .vp {
  text-align: left;
}

/* The tag takes the column's width, so that a long name does not widen the table. */
th > .who {
  display: flex;
  justify-content: center;
  contain: inline-size;
  font-size: 0.85em;
  white-space: nowrap;
}

tbody th {
  font-weight: 400;
  line-height: 1.1;
  color: var(--quiet);
  text-align: left;
}

.marked {
  background: var(--raised);
}

.total > * {
  font-size: 1.25rem;
  font-weight: 600;
  color: var(--accent);
  border-top: 1px solid var(--line);
}

@media (max-width: 560px) {
  table {
    font-size: 0.82rem;
  }

  thead :deep(svg) {
    display: block;
    margin: auto;
  }
}
</style>

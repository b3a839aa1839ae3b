<!-- The map as a table, for a screen reader or a small screen. -->
<script setup lang="ts">
import AppDialog from "../../../ui/AppDialog.vue";
import { useDemonwebTable } from "../play/table";
import RichText from "../RichText.vue";
import LocationPieces from "./LocationPieces.vue";
import { occupantsAt } from "./occupants";

const table = useDemonwebTable();
const sites = Object.entries(table.display.locations)
  .filter(([, { points }]) => points)
  .sort(([, a], [, b]) => b.points - a.points || a.title.localeCompare(b.title));
</script>

<template>
  <AppDialog title="Sites">
    <table>
      <thead class="quiet">
        <tr>
          <th scope="col">Site</th>
          <th scope="col">VP</th>
          <th scope="col">Who is there</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[ at, { title, points } ] in sites" :key="at">
          <th scope="row">{{ title }}</th>
          <td class="vp">{{ points }}</td>
          <td>
            <LocationPieces :at="at" />
            <RichText :text="occupantsAt(table, at).controlText ?? ''" :houses="table.display.houses" />
          </td>
        </tr>
      </tbody>
    </table>
  </AppDialog>
</template>

<style scoped>
table {
  font-size: 0.92rem;
  border-collapse: collapse;
}

th,
td {
  padding: 6px 12px 6px 0;
  text-align: left;
  vertical-align: top;
}

th {
  font-weight: 500;
  overflow-wrap: anywhere;
}

tbody tr {
  border-top: 1px solid var(--line);
}
</style>

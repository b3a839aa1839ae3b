import { useIntervalFn } from "@vueuse/core";
import { computed, shallowRef } from "vue";
import type { TableSummary } from "../backend/wire";
import { collectRematches } from "../lobby/rematches";
import { oneAtATime } from "../ui/oneAtATime";
import { deletions, finishOverdueDeletions } from "./deletions";
import { heldSeats } from "./heldSeats";
import { fetchMyTables } from "./tables";

const REFRESH_MS = 10_000;
// After this, a rematch is looked for only when the hall is opened or returned to.
const REMATCH_SECONDS = 3600;

/** Whether other people may change the table at any moment. */
function mayChangeSoon({ over, others, openSeats, updated }: TableSummary): boolean {
  if (over) return others.length > 0 && Date.now() / 1000 - updated < REMATCH_SECONDS;
  return others.length > 0 || openSeats > 0;
}

/** This browser's tables, kept up to date while friends play at them. */
export function useMyTables() {
  const found = shallowRef<TableSummary[]>([]);
  const tables = computed(() => {
    // A table may have been deleted since the list was fetched.
    const held = new Set(heldSeats().map(({ id }) => id));
    return found.value.filter(({ id }) => !deletions.has(id) && held.has(id));
  });

  async function fetchTables(): Promise<void> {
    finishOverdueDeletions();
    found.value = await fetchMyTables();
  }

  async function addRematches(of: TableSummary[]): Promise<void> {
    if (await collectRematches(of)) await fetchTables();
  }

  async function load(): Promise<void> {
    await fetchTables();
    // The hall is shown without waiting for rematches.
    addRematches(tables.value).catch(() => {});
  }

  async function poll(): Promise<void> {
    await fetchTables();
    await addRematches(tables.value.filter(mayChangeSoon));
  }

  // A failed poll is not shown, since the player did not ask for it and another follows.
  const refresh = oneAtATime(() => poll().catch(() => {}));
  useIntervalFn(() => tables.value.some(mayChangeSoon) && refresh(), REFRESH_MS);

  return { tables, load };
}

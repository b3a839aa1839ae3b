import { computed, shallowRef } from "vue";
import type { TableSummary } from "../backend/wire";
import { collectRematches } from "../lobby/rematches";
import { oneAtATime } from "../ui/latest";
import { every } from "../ui/listen";
import { deletions, finishOverdueDeletions } from "./deleting";
import { heldSeats } from "./seats";
import { myTables } from "./tables";

const REFRESH_MS = 10_000;
// After this, a rematch is looked for only when the hall is opened or returned to.
const REMATCH_SECONDS = 3600;

/** Other people may change it at any moment. */
function isLively({ over, others, openSeats, updated }: TableSummary): boolean {
  if (over) return others.length > 0 && Date.now() / 1000 - updated < REMATCH_SECONDS;
  return others.length > 0 || openSeats > 0;
}

/** This browser's tables, kept up to date while friends play at them. */
export function useShelf() {
  const found = shallowRef<TableSummary[]>([]);
  const tables = computed(() => {
    // One may have been deleted since the list was asked for.
    const held = new Set(heldSeats().map(({ id }) => id));
    return found.value.filter(({ id }) => !deletions.has(id) && held.has(id));
  });

  async function fetchTables(): Promise<void> {
    finishOverdueDeletions();
    found.value = await myTables();
  }

  async function addRematches(of: TableSummary[]): Promise<void> {
    if (await collectRematches(of)) await fetchTables();
  }

  async function load(): Promise<void> {
    await fetchTables();
    // The hall need not wait for these.
    addRematches(tables.value).catch(() => {});
  }

  async function lookAgain(): Promise<void> {
    await fetchTables();
    await addRematches(tables.value.filter(isLively));
  }

  // Nobody asked for it, so a failure only waits for the next.
  const refresh = oneAtATime(() => lookAgain().catch(() => {}));
  every(REFRESH_MS, () => tables.value.some(isLively) && refresh());

  return { tables, load };
}

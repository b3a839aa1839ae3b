import { shallowRef } from "vue";
import { oneAtATime } from "../common/latest";
import { every } from "../common/listen";
import { collectRematches } from "../company/rematches";
import type { TableSummary } from "../wire";
import { heldSeats } from "./seats";
import { deleteTable, myTables } from "./tables";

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
  const tables = shallowRef<TableSummary[]>([]);

  function show(found: TableSummary[]): void {
    // One may have been deleted while the list was on its way.
    const held = new Set(heldSeats().map(({ id }) => id));
    tables.value = found.filter(({ id }) => held.has(id));
  }

  async function addRematches(of: TableSummary[]): Promise<void> {
    if (await collectRematches(of)) show(await myTables());
  }

  async function load(): Promise<void> {
    show(await myTables());
    // The hall need not wait for these.
    addRematches(tables.value).catch(() => {});
  }

  async function lookAgain(): Promise<void> {
    show(await myTables());
    await addRematches(tables.value.filter(isLively));
  }

  async function remove(table: TableSummary): Promise<void> {
    await deleteTable(table);
    show(tables.value);
  }

  // Nobody asked for it, so a failure only waits for the next.
  const refresh = oneAtATime(() => lookAgain().catch(() => {}));
  every(REFRESH_MS, () => tables.value.some(isLively) && refresh());

  return { tables, load, remove };
}

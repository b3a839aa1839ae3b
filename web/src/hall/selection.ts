import { ref, shallowReactive, watch } from "vue";
import type { TableSummary } from "../backend/wire";

/** The tables that are ticked in the hall, to be hidden or deleted together. */
export function createSelection() {
  const isOn = ref(false);
  /** The ticked tables by id. They may be on several pages. */
  const chosen = shallowReactive(new Map<string, TableSummary>());
  watch(isOn, () => chosen.clear());

  function choose(tables: TableSummary[], ticked: boolean): void {
    for (const table of tables) ticked ? chosen.set(table.id, table) : chosen.delete(table.id);
  }

  return { isOn, chosen, choose };
}

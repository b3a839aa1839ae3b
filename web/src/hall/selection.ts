import { type InjectionKey, inject, provide, ref, shallowReactive, watch } from "vue";
import type { TableSummary } from "../backend/wire";

function createSelection() {
  const isOn = ref(false);
  /** The ticked tables by id. They may be on several pages. */
  const chosen = shallowReactive(new Map<string, TableSummary>());
  watch(isOn, () => chosen.clear());

  function choose(tables: TableSummary[], ticked: boolean): void {
    for (const table of tables) ticked ? chosen.set(table.id, table) : chosen.delete(table.id);
  }

  return { isOn, chosen, choose };
}

type Selection = ReturnType<typeof createSelection>;

const SELECTION: InjectionKey<Selection> = Symbol("selection");

/** The tables that are ticked in the hall, to be hidden or deleted together. */
export function provideSelection(): Selection {
  const selection = createSelection();
  provide(SELECTION, selection);
  return selection;
}

export const useSelection = () => inject(SELECTION) as Selection;

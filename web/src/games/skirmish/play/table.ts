import { computed, type InjectionKey, inject, provide } from "vue";
import type { SkirmishDisplay, SkirmishGuides, SkirmishMarks, SkirmishView } from "../../../backend/wire";
import { useSeat } from "../../../table/seat";
import type { TableSource } from "../../../table/source";
import { Perspective } from "../../../tiles/perspective";
import { useAnimation } from "../arena/animation";
import { updateDuration } from "../arena/timing";
import { useSelection } from "./selection";

/** The state that every component of the table shares: the seat, the typed view, the animation and the selection. */
function createSkirmishTable(source: TableSource) {
  const display = source.display.value as SkirmishDisplay;
  const seat = useSeat(source, { durationOf: (_, update) => updateDuration(update) });
  const cards = Object.fromEntries(
    display.factions.flatMap(({ general, cards }) => [general, ...cards].map((card) => [card.id, card])),
  );
  const base = {
    ...seat,
    display,
    cards,
    perspective: new Perspective(display.kit),
    view: computed(() => seat.state.value.view as unknown as SkirmishView),
    guides: computed(() => seat.state.value.guides as unknown as SkirmishGuides),
    suggested: computed(() => seat.suggestions.current.value?.marks as SkirmishMarks | undefined),
  };
  return {
    ...base,
    animation: useAnimation(seat.shown, seat.slowdown, cards),
    selection: useSelection(base),
  };
}

export type SkirmishTable = ReturnType<typeof createSkirmishTable>;

const TABLE: InjectionKey<SkirmishTable> = Symbol("Skirmish table");

/** Creates the table's shared state, for `useSkirmishTable` in the components below. */
export function provideSkirmishTable(source: TableSource): SkirmishTable {
  const table = createSkirmishTable(source);
  provide(TABLE, table);
  return table;
}

export const useSkirmishTable = () => inject(TABLE) as SkirmishTable;

import { computed, type InjectionKey, inject, provide } from "vue";
import type {
  SkirmishDisplay,
  SkirmishGuides,
  SkirmishMarks,
  SkirmishView,
  TableState,
} from "../../../backend/wire";
import { useSeat } from "../../../table/seat";
import type { TableSource } from "../../../table/source";
import { Perspective } from "../../../tiles/perspective";
import { useAnimation } from "../arena/animation";
import { updateDuration } from "../arena/timing";
import { indexCatalogue } from "../catalogue";
import { readGuides } from "./guides";
import { useInspection } from "./inspection";
import { useOpening } from "./opening";
import { useScreenShape } from "./screen";
import { useSelection } from "./selection";

const viewOf = ({ view }: TableState) => view as unknown as SkirmishView;
const isDealt = (state: TableState) => viewOf(state).sides.every(({ faction }) => faction !== null);

/** The seat, with its view and guides read. */
function useSkirmishSeat(source: TableSource) {
  const display = source.display.value as SkirmishDisplay;
  const catalogue = indexCatalogue(display.catalogue);
  const seat = useSeat(source, {
    durationOf: (_, update) => updateDuration(update),
    needsNoHand: (state) => !isDealt(state),
  });
  const view = computed(() => viewOf(seat.state.value));

  /** It is undefined until that seat has chosen its deck. */
  function factionOf(side: number) {
    const { faction } = view.value.sides[side];
    return faction === null ? undefined : catalogue.factions[faction];
  }

  return {
    ...seat,
    display,
    catalogue,
    cards: catalogue.cards,
    view,
    dealt: computed(() => isDealt(seat.state.value)),
    guides: computed(() => readGuides(seat.state.value.guides as unknown as SkirmishGuides, display.letters)),
    suggested: computed(() => seat.suggestions.current.value?.marks as SkirmishMarks | undefined),
    shape: useScreenShape(),
    factionOf,
    /** The id of a side's power, if it has one. */
    powerOf: (side: number) => factionOf(side)?.power ?? undefined,
    /** Whether any action that may be pressed starts with that verb. */
    may: (verb: string) =>
      seat.actions.value.some((action) => action.startsWith(`${verb} `) && seat.canPress(action)),
  };
}

export type SkirmishSeat = ReturnType<typeof useSkirmishSeat>;

/** The state that every component of the table shares. */
function createSkirmishTable(source: TableSource) {
  const seat = useSkirmishSeat(source);
  const [animation, selection] = [useAnimation(seat), useSelection(seat)];
  return {
    ...seat,
    perspective: new Perspective(seat.display.kit),
    animation,
    selection,
    opening: useOpening(seat),
    inspection: useInspection(seat, selection, animation),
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

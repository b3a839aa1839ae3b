import { computed, type InjectionKey, inject, provide, shallowRef } from "vue";
import type {
  DemonwebDisplay,
  DemonwebGuides,
  DemonwebView,
  EventJson,
  TableState,
} from "../../../backend/wire";
import { useSeat } from "../../../table/seat";
import type { TableSource } from "../../../table/source";
import { COLOURS } from "../houses";
import { type Offer, offerOf, type Zone } from "./offers";

export interface OpenCard {
  card: string;
  offer?: Offer;
  why?: string;
}

const EVENT_MS: Record<string, number> = {
  play: 900,
  recruit: 1000,
  kill: 850,
  move: 1000,
  end: 700,
  promote: 900,
};

function durationOf(events: readonly EventJson[]): number {
  return (
    Math.max(550, ...events.map(({ kind }) => EVENT_MS[kind] ?? 0)) + 120 * Math.min(4, events.length - 1)
  );
}

const viewOf = ({ view }: TableState) => view as unknown as DemonwebView;

/** The state that every component of the table shares: the seat, the typed view and the offers. */
function createDemonwebTable(source: TableSource) {
  const seat = useSeat(source, {
    durationOf,
    active: (state) => viewOf(state).active,
    needsNoHand: (state) => viewOf(state).phase === "setup",
    publicLog: true,
  });
  const offers = computed(() =>
    seat.actions.value.map((action) => offerOf(action, COLOURS[seat.state.value.seat ?? 0])),
  );

  return {
    ...seat,
    display: source.display.value as DemonwebDisplay,
    view: computed(() => viewOf(seat.state.value)),
    guides: computed(() => seat.state.value.guides as unknown as DemonwebGuides),
    offline: source.offline,
    offers,
    suggested: computed(() => offers.value.find(({ action }) => seat.suggestions.is(action))),
    hovered: shallowRef<{ card: string; beside: HTMLElement }>(),
    opened: shallowRef<OpenCard>(),
    offerFor: (card: string, zone: Zone) =>
      offers.value.find((offer) => offer.card === card && offer.zone === zone),
  };
}

export type DemonwebTable = ReturnType<typeof createDemonwebTable>;

const TABLE: InjectionKey<DemonwebTable> = Symbol("Demonweb table");

/** Creates the table's shared state, for `useDemonwebTable` in the components below. */
export function provideDemonwebTable(source: TableSource): DemonwebTable {
  const table = createDemonwebTable(source);
  provide(TABLE, table);
  return table;
}

export const useDemonwebTable = () => inject(TABLE) as DemonwebTable;

import { computed, type InjectionKey, inject, provide, shallowRef } from "vue";
import type {
  DemonwebDisplay,
  DemonwebGuides,
  DemonwebView,
  EventJson,
  TableState,
} from "../../../backend/wire";
import type { TableLink } from "../../../table/link";
import { useSeat } from "../../../table/seated";
import { COLOURS } from "../houses";
import { type Offer, offerOf, type Zone } from "./offers";

export interface OpenCard {
  card: string;
  offer?: Offer;
  why?: string;
}

const DWELL_MS: Record<string, number> = {
  play: 900,
  recruit: 1000,
  kill: 850,
  move: 1000,
  end: 700,
  promote: 900,
};

function dwell(events: readonly EventJson[]): number {
  return (
    Math.max(550, ...events.map(({ kind }) => DWELL_MS[kind] ?? 0)) + 120 * Math.min(4, events.length - 1)
  );
}

const viewOf = ({ view }: TableState) => view as unknown as DemonwebView;

/** What every part of the table draws from: the moment on show, and what may be done in it. */
function newGame(connection: TableLink) {
  const seat = useSeat(connection, {
    dwell,
    active: (state) => viewOf(state).active,
    needsNoHand: (state) => viewOf(state).phase === "setup",
    publicLog: true,
  });
  const offers = computed(() =>
    seat.actions.value.map((action) => offerOf(action, COLOURS[seat.state.value.seat ?? 0])),
  );

  return {
    ...seat,
    display: connection.display.value as DemonwebDisplay,
    view: computed(() => viewOf(seat.state.value)),
    guides: computed(() => seat.state.value.guides as unknown as DemonwebGuides),
    offline: connection.offline,
    offers,
    suggested: computed(() => offers.value.find(({ action }) => seat.suggesting.is(action))),
    hovered: shallowRef<{ card: string; beside: HTMLElement }>(),
    opened: shallowRef<OpenCard>(),
    offerFor: (card: string, zone: Zone) =>
      offers.value.find((offer) => offer.card === card && offer.zone === zone),
  };
}

export type Game = ReturnType<typeof newGame>;

const GAME: InjectionKey<Game> = Symbol("game");

export function provideGame(connection: TableLink): Game {
  const game = newGame(connection);
  provide(GAME, game);
  return game;
}

export const useGame = () => inject(GAME) as Game;

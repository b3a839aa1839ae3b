import { computed, type InjectionKey, inject, provide, shallowRef } from "vue";
import type { Connection } from "../../table/connection";
import { useHotSeat } from "../../table/hotSeat";
import { usePacing } from "../../table/pacing";
import type { DemonwebDisplay, DemonwebView, EventJson } from "../../wire";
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

/** What every part of the table draws from: the moment on show, and what may be done in it. */
function newGame(connection: Connection) {
  const pacing = usePacing(connection, dwell);
  const state = computed(() => pacing.shown.value.state);
  const view = computed(() => state.value.view as unknown as DemonwebView);
  const hotSeat = useHotSeat(state, () => view.value.active);
  // Nobody needs their hand to choose where to start.
  const free = computed(
    () => !pacing.behind.value && (!hotSeat.hidden.value || view.value.phase === "setup"),
  );
  const offers = computed(() =>
    free.value ? state.value.actions.map((action) => offerOf(action, COLOURS[state.value.seat ?? 0])) : [],
  );
  // A second click before the reply would answer a table that the player has not seen.
  const answered = computed(() => !connection.standing.value?.pending.length);

  return {
    ...pacing,
    id: connection.id,
    display: connection.display.value as DemonwebDisplay,
    state,
    view,
    hotSeat,
    offers,
    settled: computed(() => answered.value && !pacing.behind.value),
    canUndo: computed(() => free.value && state.value.canUndo),
    canRedo: computed(() => free.value && state.value.canRedo),
    hovered: shallowRef<{ card: string; beside: HTMLElement }>(),
    opened: shallowRef<OpenCard>(),
    can: (action: string) => offers.value.some((offer) => offer.action === action),
    offerFor: (card: string, zone: Zone) =>
      offers.value.find((offer) => offer.card === card && offer.zone === zone),
    act(action: string): void {
      if (answered.value && this.can(action)) connection.request("play", action);
    },
    retrace(way: "undo" | "redo"): void {
      if (answered.value && (way === "undo" ? this.canUndo : this.canRedo).value) connection.request(way);
    },
  };
}

export type Game = ReturnType<typeof newGame>;

const GAME: InjectionKey<Game> = Symbol("game");

export function provideGame(connection: Connection): Game {
  const game = newGame(connection);
  provide(GAME, game);
  return game;
}

export const useGame = () => inject(GAME) as Game;

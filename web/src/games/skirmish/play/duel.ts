import { computed, type InjectionKey, inject, provide } from "vue";
import type { SkirmishDisplay, SkirmishGuides, SkirmishMarks, SkirmishView } from "../../../backend/wire";
import type { TableLink } from "../../../table/link";
import { useSeat } from "../../../table/seated";
import { Perspective } from "../../../tiles/perspective";
import { lengthOf, useActors } from "../arena/actors";
import { usePointing } from "./pointing";

/** What every part of the table draws from. */
function newDuel(connection: TableLink) {
  const display = connection.display.value as SkirmishDisplay;
  const seat = useSeat(connection, { dwell: (_, moment) => lengthOf(moment) });
  const cards = Object.fromEntries(
    display.factions.flatMap(({ general, cards }) => [general, ...cards].map((card) => [card.id, card])),
  );
  const table = {
    ...seat,
    display,
    cards,
    perspective: new Perspective(display.kit),
    view: computed(() => seat.state.value.view as unknown as SkirmishView),
    guides: computed(() => seat.state.value.guides as unknown as SkirmishGuides),
    suggested: computed(() => seat.suggesting.current.value?.marks as SkirmishMarks | undefined),
  };
  return { ...table, stage: useActors(seat.shown, seat.stretch, cards), pointing: usePointing(table) };
}

export type Duel = ReturnType<typeof newDuel>;

const DUEL: InjectionKey<Duel> = Symbol("duel");

export function provideDuel(connection: TableLink): Duel {
  const duel = newDuel(connection);
  provide(DUEL, duel);
  return duel;
}

export const useDuel = () => inject(DUEL) as Duel;

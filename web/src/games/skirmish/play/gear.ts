import type { SkirmishCard } from "../../../backend/wire";
import { count } from "../../../ui/text";
import type { SkirmishSeat } from "./table";

/** A general's power, or one of its relics. */
interface Gear {
  key: string;
  card: SkirmishCard;
  /** Its state, in a sentence. */
  note: string;
  ready?: boolean;
  charges?: number;
}

export function gearOf({ view, cards, powerOf }: SkirmishSeat, seat: number): Gear[] {
  const [{ relics, powerReady: ready }, power] = [view.value.sides[seat], powerOf(seat)];
  const worn = relics.map(({ card, charges }, place) => ({
    key: `${card} ${relics.slice(0, place).filter((it) => it.card === card).length}`,
    card: cards[card],
    charges,
    note: `${count(charges, "charge")} left.`,
  }));
  const note = `The power is ${ready ? "ready" : "not ready"}.`;
  return power ? [{ key: "power", card: cards[power], ready, note }, ...worn] : worn;
}

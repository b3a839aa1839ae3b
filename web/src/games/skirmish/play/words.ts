import { type Cell, wordOf } from "../../../tiles/perspective";
import type { Duel } from "./duel";

/** What is being asked of this screen, or what is going on instead. */
export function asking(duel: Duel): string {
  const { view, shown, display, pointing, guides, actions, hotSeat } = duel;
  const { toMove } = view.value;
  const { selected, choice, guide, complaint } = pointing;
  // A replay has the words of each step below the table.
  if (duel.replaying) return "";
  if (toMove === null) {
    const [before, last] = shown.value.log.slice(-2);
    return before?.kind === "resign" ? `${before.text} ${last.text}` : (last?.text ?? "");
  }
  if (!actions.value.length) {
    if (hotSeat.awaited.value !== null) return `Pass the screen to ${display.sides[toMove]}.`;
    const { theirs, events } = shown.value;
    // An event may name a card that the hidden seat drew.
    const narrated = theirs && duel.dwelling.value && !hotSeat.hidden.value;
    return (narrated && events[0]?.text) || duel.waitingFor(toMove);
  }
  if (complaint.value) return complaint.value;
  if (!selected.value) return guides.value.prompt;
  return guide.value?.hint || (choice.value?.prompt ?? guides.value.refusals[selected.value] ?? "");
}

/** The unit on a cell, in words. */
export function whoIsAt({ pointing, cards, display }: Duel, cell?: Cell): string {
  const unit = pointing.unitAt(cell);
  if (!unit) return "";
  const { name, text } = cards[unit.card];
  return `${display.sides[unit.seat]}’s ${name}: ${unit.attack} attack, ${unit.health} of ${unit.fullHealth} health. ${text}`;
}

/** For a screen reader: the cell under the cursor, and what picking it would do. */
export function underCursor(duel: Duel): string {
  const { pointing, cards, display, view } = duel;
  const [cell, guide] = [pointing.cell.value, pointing.guide.value];
  if (!cell) return "";
  const outcomes = guide?.forecasts.map(
    ({ at, health }) =>
      `${cards[pointing.unitAt(at)?.card ?? ""].name} ${health ? `goes to ${health} health` : "falls"}.`,
  );
  return [
    `${display.squares[wordOf(cell)]}.`,
    whoIsAt(duel, cell),
    view.value.manaTiles.some((at) => wordOf(at) === wordOf(cell)) && "A mana orb.",
    guide?.action && `Enter to ${guide.action.split(" ")[0]}.`,
    ...(outcomes ?? []),
  ]
    .filter(Boolean)
    .join(" ");
}

/** For a screen reader: what is picked, and what is asked. The table itself announces the moves. */
export function spoken(duel: Duel): string {
  const { pointing, cards, view, actions, hotSeat } = duel;
  if (!actions.value.length) return hotSeat.awaited.value === null ? "" : asking(duel);
  const card = pointing.held.value ?? pointing.unitAt(pointing.choice.value?.origin ?? undefined)?.card;
  const { mana } = view.value.sides[view.value.seat ?? 0];
  return `${card ? `${cards[card].name} is picked` : `${mana} mana`}. ${asking(duel)}`;
}

import { type Cell, cellKey } from "../../../tiles/perspective";
import type { SkirmishTable } from "./table";

/** The prompt's text: the decision to make, or else what is happening. */
export function promptText(table: SkirmishTable): string {
  const { view, shown, display, selection, guides, actions, hotSeat } = table;
  const { toMove } = view.value;
  const { selected, choice, guide, refusal } = selection;
  // A replay shows each step's text below the table.
  if (table.replaying) return "";
  if (toMove === null) {
    const [before, last] = shown.value.log.slice(-2);
    return before?.kind === "resign" ? `${before.text} ${last.text}` : (last?.text ?? "");
  }
  if (!actions.value.length) {
    if (hotSeat.nextSeat.value !== null) return `Pass the screen to ${display.sides[toMove]}.`;
    const { byOthers, events } = shown.value;
    // An event may name a card that the hidden seat drew.
    const narrated = byOthers && table.animating.value && !hotSeat.hidden.value;
    return (narrated && events[0]?.text) || table.waitingFor(toMove);
  }
  if (refusal.value) return refusal.value;
  if (!selected.value) return guides.value.prompt;
  return guide.value?.hint || (choice.value?.prompt ?? guides.value.refusals[selected.value] ?? "");
}

/** The name, numbers and text of the unit on a cell. */
export function describeUnitAt({ selection, cards, display }: SkirmishTable, cell?: Cell): string {
  const unit = selection.unitAt(cell);
  if (!unit) return "";
  const { name, text } = cards[unit.card];
  return `${display.sides[unit.seat]}’s ${name}: ${unit.attack} attack, ${unit.health} of ${unit.fullHealth} health. ${text}`;
}

/** For a screen reader: the cell under the cursor, and what picking it would do. */
export function describeCursor(table: SkirmishTable): string {
  const { selection, cards, display, view } = table;
  const [cell, guide] = [selection.cell.value, selection.guide.value];
  if (!cell) return "";
  const outcomes = guide?.forecasts.map(
    ({ at, health }) =>
      `${cards[selection.unitAt(at)?.card ?? ""].name} ${health ? `goes to ${health} health` : "falls"}.`,
  );
  return [
    `${display.squares[cellKey(cell)]}.`,
    describeUnitAt(table, cell),
    view.value.manaTiles.some((at) => cellKey(at) === cellKey(cell)) && "A mana orb.",
    guide?.action && `Enter to ${guide.action.split(" ")[0]}.`,
    ...(outcomes ?? []),
  ]
    .filter(Boolean)
    .join(" ");
}

/** For a screen reader: what is picked, and what is asked. The table itself announces the moves. */
export function spokenPrompt(table: SkirmishTable): string {
  const { selection, cards, view, actions, hotSeat } = table;
  if (!actions.value.length) return hotSeat.nextSeat.value === null ? "" : promptText(table);
  const card =
    selection.selectedCard.value ?? selection.unitAt(selection.choice.value?.origin ?? undefined)?.card;
  const { mana } = view.value.sides[view.value.seat ?? 0];
  return `${card ? `${cards[card].name} is picked` : `${mana} mana`}. ${promptText(table)}`;
}

import type { SkirmishCard } from "../../../backend/wire";
import { cellKey } from "../../../tiles/perspective";
import type { Subject } from "./inspection";
import type { SkirmishTable } from "./table";

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

/** The prompt's text: the decision to make, or else what is happening. */
function promptText(table: SkirmishTable): string {
  const { view, shown, display, selection, guides, actions, hotSeat } = table;
  const { toMove } = view.value;
  const { selected, choice, hint, refusal, previewed } = selection;
  // A replay shows each step's text below the table.
  if (table.replaying) return "";
  if (toMove === null) {
    const [before, last] = shown.value.log.slice(-2);
    return before?.kind === "resign" ? `${before.text} ${last.text}` : (last?.text ?? "");
  }
  if (!actions.value.length) {
    if (hotSeat.nextSeat.value !== null) return `Pass the screen to ${display.sides[toMove]}.`;
    // An event may name a card that the hidden seat drew.
    const narrated = shown.value.byOthers && table.animating.value && !hotSeat.hidden.value;
    return (narrated && table.animation.narration.value) || table.waitingFor(toMove);
  }
  if (refusal.value) return refusal.value;
  if (table.opening.asking.value) return display.opening;
  if (previewed.value) return `Tap again to ${previewed.value.startsWith("attack ") ? "attack" : "confirm"}.`;
  if (!selected.value) return guides.value.prompt;
  return hint.value || (choice.value?.prompt ?? guides.value.refusals[selected.value] ?? "");
}

/** The prompt, or the step of the player's own chain of effects that is being shown. */
export function shownPrompt(table: SkirmishTable): string {
  const { animation, shown, selection, replaying } = table;
  const idle = !shown.value.byOthers && !replaying && !selection.selected.value && !selection.refusal.value;
  return (idle && animation.narration.value) || promptText(table);
}

/** A card's name, numbers and text. */
export function describeCard({ name, type, attack, health, text }: SkirmishCard, cost: number): string {
  return sentences(
    `${name}, ${cost} mana${type === "minion" ? `, ${attack} attack, ${health} health` : ""}.`,
    text,
  );
}

/** What is being looked at, as one run of text. The start matters most, since a phone may cut off the end. */
export function describeSubject({ catalogue }: SkirmishTable, { card, unit, note, marks }: Subject): string {
  const meanings = marks.map(catalogue.termOf).map(({ name, meaning }) => `${name}: ${meaning}`);
  const health = unit && `, ${unit.health} of ${unit.fullHealth} health`;
  return card
    ? sentences(`${card.name}${health ?? ""}.`, card.text, note, ...meanings)
    : sentences(...meanings, note);
}

/** For a screen reader: the cell under the cursor, what picking it would do, and then the finer print. */
export function describeCursor(table: SkirmishTable): string {
  const { selection, cards, display, catalogue } = table;
  const [cell, guide] = [selection.cell.value, selection.guide.value];
  if (!cell) return "";
  const { card, unit, note, marks = [] } = table.inspection.atCursor.value ?? {};
  const outcomes = (guide?.forecasts ?? []).map(({ at, card, detail }) => {
    const name = cards[card || (selection.unitAt(at)?.card ?? "")]?.name;
    return `${name ?? (guide?.isMove ? "The unit" : "It")} ${detail}.`;
  });
  const terms = marks.map(catalogue.termOf);
  return sentences(
    `${display.squares[cellKey(cell)]}.`,
    unit &&
      `${display.sides[unit.seat]}’s ${card?.name}: ${unit.attack} attack, ${unit.health} of ${unit.fullHealth} health.`,
    guide && `Enter to ${guide.action.split(" ")[0]}.`,
    ...outcomes,
    card?.text,
    ...terms.map(({ name, meaning }) => `${name}: ${meaning}`),
    note,
  );
}

/** For a screen reader: what is picked, and what is asked. The table itself announces the moves. */
export function spokenPrompt(table: SkirmishTable): string {
  const { selection, cards, view, actions, hotSeat } = table;
  if (!actions.value.length) return hotSeat.nextSeat.value === null ? "" : promptText(table);
  const { asking, marked } = table.opening;
  if (asking.value || !table.dealt.value) {
    const names = marked.value.map((slot) => cards[view.value.hand[slot]].name);
    return names.length ? `Marked to swap: ${names.join(" and ")}.` : promptText(table);
  }
  const card = selection.selectedCard.value ?? selection.unitAt(selection.choice.value?.origin)?.card;
  const { mana } = view.value.sides[view.value.seat ?? 0];
  return `${card ? `${cards[card].name} is picked` : `${mana} mana`}. ${promptText(table)}`;
}

/** The title and the button of the question that is asked before an action that has a warning. */
export function confirmationOf(action: string) {
  if (action === "end") return { title: "End your turn?", action: "End turn anyway" };
  if (action.startsWith("attack ")) return { title: "Attack?", action: "Attack anyway" };
  return { title: "Play it?", action: "Play anyway" };
}

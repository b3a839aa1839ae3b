import { byResignation } from "../../../table/outcome";
import { sentence } from "../../../ui/text";
import type { DemonwebTable } from "./table";
import { describeWinners } from "./winners";

/** The prompt bar's text: the decision to make, or else what is happening. */
export function promptText(table: DemonwebTable): string {
  const { view, state, offers, shown, animating, display, hotSeat, can } = table;
  const { outcome } = state.value;
  if (outcome) return `${describeWinners(table, outcome)}${byResignation(outcome) ? " by resignation" : ""}.`;
  const { phase, prompt, toMove } = view.value;
  const { byOthers, events } = shown.value;
  if (!offers.value.length && toMove !== null) {
    const nextSeat = hotSeat.nextSeat.value !== null && !table.hasBacklog.value;
    const { name, colour } = display.houses[toMove];
    if (nextSeat) return `Pass the screen to ${name} (${colour}).`;
    return (byOthers && animating.value && events[0]?.text) || table.waitingFor(toMove);
  }
  const marked = table.exercise?.marked.value;
  if (marked) return `${marked.text}.`;
  if (phase === "setup") {
    const { vp } = view.value.players[view.value.active];
    const others = view.value.players.some((it) => it.vp) ? " Later players get a head start in VP." : "";
    return `Choose a starting site, outlined in green.${vp ? ` You have a head start of ${vp} VP.` : others}`;
  }
  if (prompt?.promising.length) return `${prompt.ask}. The card has a target at those in bold.`;
  if (prompt) return `${prompt.ask}${(prompt.left ?? 1) > 1 ? ` (${prompt.left} left)` : ""}.`;
  const verbs = new Set(offers.value.filter(({ at, card }) => at || card).map(({ verb }) => verb));
  const ways = [
    verbs.has("play") && "play cards",
    (verbs.has("deploy") || verbs.has("assassinate") || verbs.has("take-gem") || verbs.has("return-spy")) &&
      "spend power on the map",
    can("deploy") && "turn power into VP",
    verbs.has("recruit") && "recruit from the market",
  ].filter((way) => way !== false);
  if (ways.length) return sentence(new Intl.ListFormat("en", { type: "disjunction" }).format(ways));
  return can("spend-gem power")
    ? "Spend a gem, or end your turn."
    : "Nothing is left to spend: end your turn.";
}

import { byResignation } from "../../../table/results";
import { sentence } from "../../../ui/words";
import type { Game } from "./game";
import { verdict } from "./verdict";

/** What the table is asking of this screen, or what is going on instead. */
export function asking(game: Game): string {
  const { view, state, offers, shown, dwelling, display, hotSeat, can } = game;
  const { outcome } = state.value;
  if (outcome) return `${verdict(game, outcome)}${byResignation(outcome) ? " by resignation" : ""}.`;
  const { phase, prompt, toMove } = view.value;
  const { theirs, events } = shown.value;
  if (!offers.value.length && toMove !== null) {
    const awaited = hotSeat.awaited.value !== null && !game.behind.value;
    const { name, colour } = display.houses[toMove];
    if (awaited) return `Pass the screen to ${name} (${colour}).`;
    return (theirs && dwelling.value && events[0]?.text) || game.waitingFor(toMove);
  }
  if (phase === "setup") return "Choose a starting site, outlined in green.";
  if (prompt?.promising.length) return `${prompt.ask}. The card has a target at those in bold.`;
  if (prompt && offers.value.length === 1 && offers.value[0].verb === "choose")
    return "Only one choice can do anything now.";
  if (prompt) return `${prompt.ask}${(prompt.left ?? 1) > 1 ? ` (${prompt.left} left)` : ""}.`;
  const verbs = new Set(offers.value.filter(({ at, card }) => at || card).map(({ verb }) => verb));
  const ways = [
    verbs.has("play") && "play cards",
    (verbs.has("deploy") || verbs.has("assassinate") || verbs.has("take-gem") || verbs.has("return-spy")) &&
      "spend power on the map",
    can("deploy") && "turn power into VP",
    verbs.has("recruit") && "recruit from the market",
  ].filter((way) => way !== false);
  const text = ways.length
    ? new Intl.ListFormat("en", { type: "disjunction" }).format(ways)
    : "nothing is left to spend: end your turn";
  return sentence(text);
}

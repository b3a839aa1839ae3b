import type { Game } from "./game";

/** What the table is asking of this screen, or what is going on instead. */
export function asking({ view, offers, shown, behind, display, hotSeat, can }: Game): string {
  const { phase, prompt, toMove } = view.value;
  const { theirs, events } = shown.value;
  if (!offers.value.length) {
    if (theirs && events.length && (behind.value || toMove === null)) {
      return (events.find(({ kind }) => kind === "over") ?? events[0]).text;
    }
    if (toMove === null) return "The game is over.";
    const { name, colour } = display.houses[toMove];
    return hotSeat.awaited.value === null
      ? `${name} is deciding…`
      : `Pass the screen to ${name} (${colour}).`;
  }
  if (phase === "setup") return "Choose a starting site: one of the dark ones.";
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
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

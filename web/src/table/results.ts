import type { OutcomeJson, PlayerInfo } from "../backend/wire";
import { sentence } from "../ui/words";

/** A seat and who plays it, since the log knows only titles and friends know only names. */
export function introduced({ name, title }: PlayerInfo): string {
  return name ? `${name} (${title})` : title;
}

export const byResignation = ({ reason }: OutcomeJson) => reason === "resignation";

/** How any game ended, in a sentence. */
export function resultOf(outcome: OutcomeJson, players: readonly PlayerInfo[]): string {
  const { winners, reason } = outcome;
  if (players.length === 1) return sentence(reason);
  const names = winners.map((seat) => introduced(players[seat])).join(" and ") || "Nobody";
  if (winners.length > 1) return `${names} share the win.`;
  return `${names} won${byResignation(outcome) ? " by resignation" : ""}.`;
}

import type { OutcomeJson, PlayerInfo } from "../backend/wire";
import { sentence } from "../ui/text";

/** A player's name with their seat's title, since the log uses titles and friends use names. */
export function nameWithTitle({ name, title }: PlayerInfo): string {
  return name ? `${name} (${title})` : title;
}

export const byResignation = ({ reason }: OutcomeJson) => reason === "resignation";

/** How any game ended, in a sentence. */
export function describeOutcome(outcome: OutcomeJson, players: readonly PlayerInfo[]): string {
  const { winners, reason } = outcome;
  if (players.length === 1) return sentence(reason);
  const names = winners.map((seat) => nameWithTitle(players[seat])).join(" and ") || "Nobody";
  if (winners.length > 1) return `${names} share the win.`;
  return `${names} won${byResignation(outcome) ? " by resignation" : ""}.`;
}

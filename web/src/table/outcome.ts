import type { OutcomeJson, PlayerInfo } from "../backend/wire";
import { count, sentence } from "../ui/text";

/** A player's name with their seat's title, since the log uses titles and friends use names. */
export function nameWithTitle({ name, title }: PlayerInfo): string {
  return name ? `${name} (${title})` : title;
}

export const byResignation = ({ reason }: OutcomeJson) => reason === "resignation";

/** A sentence for each bot that played in a person's place. `isMine` says which seat to call "you". */
export function describeStandIns(
  players: readonly PlayerInfo[],
  isMine = (_seat: number) => false,
): string[] {
  return players.flatMap((player, seat) => {
    if (!player.stoodIn) return [];
    const whom = isMine(seat) ? "you" : (player.name ?? player.title);
    const moves = player.standInMoves ? `made ${count(player.standInMoves, "move")}` : "stood in";
    return [`The ${player.stoodIn} bot ${moves} for ${whom}.`];
  });
}

/** How any game ended, in a sentence. */
export function describeOutcome(outcome: OutcomeJson, players: readonly PlayerInfo[]): string {
  const { winners, reason } = outcome;
  if (players.length === 1) return sentence(reason);
  const names = winners.map((seat) => nameWithTitle(players[seat])).join(" and ") || "Nobody";
  if (winners.length > 1) return `${names} share the win.`;
  return `${names} won${byResignation(outcome) ? " by resignation" : ""}.`;
}

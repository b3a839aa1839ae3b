import type { OutcomeJson } from "../../../backend/wire";
import type { DemonwebTable } from "./table";

/** A sentence that names the winners. They come from the outcome, since the top scorer may have resigned. */
export function describeWinners({ isMine, playerLabel }: DemonwebTable, { winners }: OutcomeJson): string {
  const names = winners.map((seat, nth) => {
    if (isMine(seat)) return nth ? "you" : "You";
    return playerLabel(seat);
  });
  return `${names.join(" and ")} ${winners.length > 1 ? "share the win" : "won"}`;
}

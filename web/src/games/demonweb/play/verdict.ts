import type { OutcomeJson } from "../../../backend/wire";
import type { Game } from "./game";

/** Who won. The highest score may be a house's that resigned, so this goes by the outcome alone. */
export function verdict({ isMine, called }: Game, { winners }: OutcomeJson): string {
  const names = winners.map((seat, nth) => {
    if (isMine(seat)) return nth ? "you" : "You";
    return called(seat);
  });
  return `${names.join(" and ")} ${winners.length > 1 ? "share the win" : "won"}`;
}

import { shallowRef } from "vue";
import { backend } from "../backend";
import type { Opponent } from "../backend/wire";
import { oneAtATime } from "../ui/oneAtATime";
import { me, onPlayerChange } from "./me";

/** The people whom the player has played, the latest first. `load` fetches them, and they then stay up to date. */
export function useOpponents(...topics: "moves"[]) {
  const opponents = shallowRef<Opponent[]>([]);
  let isWanted = false;
  // A failure is not shown, since every page works without them.
  const load = oneAtATime(async () => {
    isWanted = true;
    opponents.value = me.value ? await backend.opponents().catch(() => opponents.value) : [];
  });
  onPlayerChange(["seats", ...topics], () => isWanted && load());
  return { opponents, load };
}

export const opponentName = ({ name }: Opponent) => name ?? "A guest";

/** The score between the player and an opponent, such as "You lead 3–2". It is "" before the first result. */
export function scoreAgainst(opponent: Opponent): string {
  const { won, lost, drawn } = opponent;
  if (!(won || lost || drawn)) return "";
  const draws = drawn ? `, with ${drawn} drawn` : "";
  if (won === lost) return `Level at ${won}–${lost}${draws}`;
  return `${won > lost ? `You lead ${won}–${lost}` : `${opponentName(opponent)} leads ${lost}–${won}`}${draws}`;
}

/** The score against each of those players. It says whose it is when there are several. */
export function scoresAgainst(opponents: Opponent[], ids: string[]): string {
  return opponents
    .filter((opponent) => ids.includes(opponent.id) && scoreAgainst(opponent))
    .map((opponent) => (ids.length > 1 ? `${opponentName(opponent)}: ` : "") + scoreAgainst(opponent))
    .join(" · ");
}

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

/** A score such as "You lead 3–2", or with `naming` "You lead Bo 3–2". It is "" before the first result. */
export function scoreAgainst(opponent: Opponent, naming = false): string {
  const [{ won, lost, drawn }, name] = [opponent, opponentName(opponent)];
  if (!(won || lost || drawn)) return "";
  const draws = drawn ? `, with ${drawn} drawn` : "";
  if (won < lost) return `${name} leads ${lost}–${won}${draws}`;
  if (won > lost) return `You lead ${naming ? `${name} ` : ""}${won}–${lost}${draws}`;
  return `Level ${naming ? `with ${name} ` : ""}at ${won}–${lost}${draws}`;
}

/** The score against each of those players. */
export function scoresAgainst(opponents: Opponent[], ids: string[]): string {
  return opponents
    .map((opponent) => ids.includes(opponent.id) && scoreAgainst(opponent, ids.length > 1))
    .filter(Boolean)
    .join(" · ");
}

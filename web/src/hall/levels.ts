import { shallowRef } from "vue";
import { hallInfo } from "../backend/api";
import type { LevelInfo } from "../backend/wire";
import { report } from "../ui/notices";

/** A game's bots, the weakest first, once the server has said. */
export function useLevels(game: string) {
  const levels = shallowRef<LevelInfo[]>([]);
  hallInfo().then(({ games }) => {
    levels.value = games.find(({ name }) => name === game)?.bots ?? [];
  }, report);
  return levels;
}

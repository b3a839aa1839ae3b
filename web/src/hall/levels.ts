import { shallowRef } from "vue";
import { hallInfo } from "../common/api";
import { report } from "../common/notices";
import type { LevelInfo } from "../wire";

/** A game's bots, the weakest first, once the server has said. */
export function useLevels(game: string) {
  const levels = shallowRef<LevelInfo[]>([]);
  hallInfo().then(({ games }) => {
    levels.value = games.find(({ name }) => name === game)?.bots ?? [];
  }, report);
  return levels;
}

import { shallowRef } from "vue";
import { backend } from "../backend";
import type { LevelInfo } from "../backend/wire";
import { showError } from "../ui/notices";

/** A game's bot levels, the weakest first. The list is empty until it has loaded. */
export function useBotLevels(game: string) {
  const levels = shallowRef<LevelInfo[]>([]);
  backend.hallInfo().then(({ games }) => {
    levels.value = games.find(({ name }) => name === game)?.bots ?? [];
  }, showError);
  return levels;
}

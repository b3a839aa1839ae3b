import { computed, shallowRef, watch } from "vue";
import type { HeldTable } from "../backend/wire";
import { fetchHeldTable } from "../hall/tables";
import { onPlayerChange } from "../player/me";
import { scoresAgainst, useOpponents } from "../player/opponents";
import { oneAtATime } from "../ui/oneAtATime";

/** The table as the player's hall has it, with its rematch and their score against the others, while `wanted`. */
export function useStanding(id: string, wanted: () => boolean) {
  const standing = shallowRef<HeldTable | null>(null);
  const { opponents, load: loadOpponents } = useOpponents();

  // A failure is not shown, since the player's channel asks for this again when it reconnects.
  const loadStanding = oneAtATime(async () => {
    if (wanted()) standing.value = await fetchHeldTable(id).catch(() => standing.value);
  });
  onPlayerChange(["seats"], loadStanding);
  watch(wanted, (now) => now && Promise.all([loadStanding(), loadOpponents()]), { immediate: true });

  const score = computed(() => scoresAgainst(opponents.value, standing.value?.table.players ?? []));
  return { standing, loadStanding, score };
}

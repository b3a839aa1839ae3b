import { computed, type Ref, ref, shallowRef, watch } from "vue";
import type { TableLink } from "../../table/link";
import { type Best, recordResult } from "../bests";
import type { Hints } from "./hints";
import { usePar } from "./par";
import type { Puzzle } from "./puzzle";

/** How well the puzzle has gone: against par, against the player's best, and whether with help. */
export function useScoring(
  connection: TableLink,
  puzzle: Puzzle,
  hints: Hints,
  drawn: Readonly<Ref<boolean>>,
) {
  const { display, state, coached, watching } = puzzle;
  const { par, refresh } = usePar(connection.id);
  const helped = computed(() => hints.helped.value || Boolean(par.value?.helped));
  const best = shallowRef<Best>();
  const justSolved = ref(false);

  function record(): void {
    const { outcome, clock } = state.value;
    const counts = outcome?.scores[0] && coached && par.value && !watching.value && !helped.value;
    best.value = counts ? recordResult(display, connection.id, outcome.scores[0], clock) : undefined;
  }

  // On a small machine the solver would compete with the board's first frames.
  watch(drawn, (ready) => ready && coached && refresh());

  watch(
    () => state.value.outcome,
    async (outcome, before) => {
      justSolved.value = outcome !== null && before === null && !connection.replaying;
      best.value = undefined;
      // Help may have been asked for in another tab, or before this page was opened.
      if (coached && outcome) await refresh();
      record();
    },
    { immediate: true },
  );
  // Until the server has answered once, nobody knows whether there was help.
  watch(() => par.value !== null, record);

  return { par, helped, best, justSolved };
}

import { computed, type Ref, ref, shallowRef, watch } from "vue";
import { tokensFor } from "../../../hall/seats";
import { replayWasHelped } from "../../../replay/help";
import type { TableLink } from "../../../table/link";
import { type Best, bestFor, recordResult, rememberKind } from "../bests";
import { noteTried, triedBefore } from "../tried";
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
  const helpedInReplay = replayWasHelped();
  const helped = computed(() => helpedInReplay || hints.helped.value || Boolean(par.value?.helped));
  const best = shallowRef<Best>();
  const justSolved = ref(false);
  const ownTable = tokensFor(connection.id).length > 0;
  const noteSolutionSeen = () => noteTried(display.code, { solutionSeen: true });

  function record(): void {
    const { outcome, clock } = state.value;
    best.value = undefined;
    if (!(outcome?.scores[0] && coached && par.value) || watching.value || helped.value) return;
    if (!triedBefore(display.code).solutionSeen)
      recordResult(display, connection.id, outcome.scores[0], clock);
    best.value = bestFor(display);
  }

  if (coached && !watching.value) rememberKind(display);
  watch(helped, (yes) => yes && ownTable && noteSolutionSeen(), { immediate: true });
  if (!ownTable) watch(puzzle.moves, noteSolutionSeen, { once: true });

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

import { computed, type Ref, ref, shallowRef, watch } from "vue";
import { fetchHeldTable } from "../../../hall/tables";
import { replayWasHelped } from "../../../replay/helped";
import type { TableSource } from "../../../table/source";
import { type Best, bestFor, recordResult, rememberKind } from "../bests";
import { readTried, updateTried } from "../triedPuzzles";
import type { Hints } from "./hints";
import { usePar } from "./par";
import type { Puzzle } from "./puzzle";

/** How well the puzzle has gone: against par, against the player's best, and whether with help. */
export function useScoring(source: TableSource, puzzle: Puzzle, hints: Hints, drawn: Readonly<Ref<boolean>>) {
  const { display, state, hasSolver, watching } = puzzle;
  const { par, refresh } = usePar(source.id);
  const helpedInReplay = replayWasHelped();
  const helped = computed(() => helpedInReplay || hints.helped.value || Boolean(par.value?.helped));
  const best = shallowRef<Best>();
  const justSolved = ref(false);
  const isOwnTable = async () => !watching.value || !!(await fetchHeldTable(source.id).catch(() => null));
  const noteSolutionSeen = () => updateTried(display.code, { solutionSeen: true });

  function record(): void {
    const { outcome, clock } = state.value;
    best.value = undefined;
    if (!(outcome?.scores[0] && hasSolver && par.value) || watching.value || helped.value) return;
    if (!readTried(display.code).solutionSeen) recordResult(display, source.id, outcome.scores[0], clock);
    best.value = bestFor(display);
  }

  if (hasSolver && !watching.value) rememberKind(display);
  watch(helped, async (yes) => yes && (await isOwnTable()) && noteSolutionSeen(), { immediate: true });
  watch(puzzle.moves, async () => (await isOwnTable()) || noteSolutionSeen(), { once: true });

  // Par is asked for after the board is drawn, or on a small machine the solver would slow the first frames.
  watch(drawn, (ready) => ready && hasSolver && refresh());

  watch(
    () => state.value.outcome,
    async (outcome, before) => {
      justSolved.value = outcome !== null && before === null && !source.replaying;
      best.value = undefined;
      // Help may have been asked for in another tab, or before this page was opened.
      if (hasSolver && outcome) await refresh();
      record();
    },
    { immediate: true },
  );
  // Until the server has answered once, nobody knows whether there was help.
  watch(() => par.value !== null, record);

  return { par, helped, best, justSolved };
}

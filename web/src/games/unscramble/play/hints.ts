import { computed, onScopeDispose, ref, shallowRef, watch } from "vue";
import { backend } from "../../../backend";
import type { TableSource } from "../../../table/source";
import { notify, showError } from "../../../ui/notices";
import { useUnmounted } from "../../../ui/unmounted";
import { changedCells, type Turn, turned } from "../board/tiles";
import type { Puzzle } from "./puzzle";

export type Help = "hint" | "show";

export const SPEEDS = [0.5, 1, 2, 4, 8, 32];
const MOVE_MS = 1100;

/** Hint and Show me. Both follow a solution from the server, which is kept until the player makes another move. */
export function useHints(source: TableSource, puzzle: Puzzle) {
  const { confirmed, waiting, state } = puzzle;
  const mode = ref<Help | null>(null);
  const solution = shallowRef<Turn[] | null>(null);
  const done = ref(0);
  const helped = ref(false);
  const running = ref(false);
  const speed = ref(1);
  let asking = false;
  const unmounted = useUnmounted();

  const next = computed(() => (mode.value && !waiting.value && solution.value?.[done.value]) || null);

  watch(next, (turn) => {
    if (!turn) return;
    const { operators } = puzzle.display;
    puzzle.choose(operators.find(({ anchors }) => anchors.includes(turn.anchor)) ?? puzzle.operator.value);
    puzzle.point(turn.anchor);
  });

  watch(
    () => [confirmed.value, puzzle.view.value.moves] as const,
    ([now, moves], [before, movesBefore]) => {
      if (!changedCells(now, before).length) return;
      const [last, coming] = [solution.value?.[done.value - 1], solution.value?.[done.value]];
      if (coming && !changedCells(turned(before, coming), now).length) done.value++;
      else if (last && moves < movesBefore && !changedCells(turned(now, last), before).length) done.value--;
      else if (solution.value) {
        solution.value = mode.value = null;
      }
      if (state.value.outcome || (mode.value === "hint" && solution.value)) mode.value = null;
    },
    { flush: "sync" },
  );

  /** Fetches a solution. The slow part does not count as help, so a player who stops waiting loses nothing. */
  async function ask(): Promise<void> {
    asking = true;
    try {
      while (mode.value && !solution.value && !waiting.value) {
        const { ready } = await backend.prepareHint({ id: source.id });
        if (!ready || !mode.value || waiting.value) continue;
        const hint = await backend.hint({ id: source.id });
        if (hint.actions?.length && !unmounted()) {
          // The table counts as helped now, so the hint is shown even if it was dismissed a moment ago.
          helped.value = true;
          mode.value ??= "hint";
        }
        if (!hint.ready || hint.version !== state.value.version) continue;
        done.value = 0;
        solution.value = hint.actions?.map((action) => puzzle.index.turnOf(action) as Turn) ?? null;
        if (solution.value) return;
        mode.value = null;
        notify("No solution was found. With these shapes on this board, there may be none.");
      }
    } catch (error) {
      mode.value = null;
      showError(error);
    } finally {
      asking = false;
    }
  }

  watch([mode, waiting], () => asking || ask());

  // Choosing another operator dismisses the help.
  watch(puzzle.operator, ({ anchors }) => {
    if (next.value && !anchors.includes(next.value.anchor)) mode.value = null;
  });

  function forward(): void {
    if (next.value) puzzle.turn(next.value);
  }

  // Show me pauses when a move leaves the version unchanged, or it would send a refused move for ever.
  let sentAt = -1;
  watch([next, running, speed, mode, puzzle.boardVisible], (_, __, onCleanup) => {
    if (mode.value !== "show" || !running.value || !next.value || !puzzle.boardVisible.value) return;
    if (sentAt === state.value.version) running.value = false;
    const timer = setTimeout(() => {
      sentAt = state.value.version;
      forward();
    }, MOVE_MS / speed.value);
    onCleanup(() => clearTimeout(timer));
  });

  onScopeDispose(() => {
    mode.value = null;
  });

  return {
    mode,
    next,
    done,
    helped,
    running,
    speed,
    length: computed(() => solution.value?.length ?? 0),
    thinking: computed(() => mode.value !== null && !solution.value),
    /** Starts that kind of help, or dismisses it if it is already on. */
    choose(wanted: Help | null): void {
      mode.value = wanted === mode.value ? null : wanted;
      running.value = mode.value === "show";
      sentAt = -1;
    },
    toggle(): void {
      running.value = !running.value;
      sentAt = -1;
    },
    step(way: 1 | -1): void {
      running.value = false;
      if (way > 0) forward();
      else if (done.value && !waiting.value) source.submit("undo");
    },
  };
}

export type Hints = ReturnType<typeof useHints>;

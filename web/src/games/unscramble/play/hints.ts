import { computed, onScopeDispose, ref, shallowRef, watch } from "vue";
import type { Hint, PreparedHint } from "../../../backend/wire";
import type { TableLink } from "../../../table/link";
import { requestAsSeated } from "../../../table/requests";
import { useGone } from "../../../ui/listen";
import { notify, report } from "../../../ui/notices";
import { changedCells, type Turn, turned } from "../board/tiles";
import type { Puzzle } from "./puzzle";

export type Help = "hint" | "show";

export const SPEEDS = [0.5, 1, 2, 4, 8, 32];
const MOVE_MS = 1100;

/** Hint and Show me. Both walk along a route that the server worked out, which holds until the player leaves it. */
export function useHints(connection: TableLink, puzzle: Puzzle) {
  const { confirmed, waiting, state } = puzzle;
  const mode = ref<Help | null>(null);
  const route = shallowRef<Turn[] | null>(null);
  const done = ref(0);
  const helped = ref(false);
  const running = ref(false);
  const speed = ref(1);
  let asking = false;
  const gone = useGone();

  const next = computed(() => (mode.value && !waiting.value && route.value?.[done.value]) || null);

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
      const [last, coming] = [route.value?.[done.value - 1], route.value?.[done.value]];
      if (coming && !changedCells(turned(before, coming), now).length) done.value++;
      else if (last && moves < movesBefore && !changedCells(turned(now, last), before).length) done.value--;
      else if (route.value) {
        route.value = mode.value = null;
      }
      if (state.value.outcome || (mode.value === "hint" && route.value)) mode.value = null;
    },
    { flush: "sync" },
  );

  const post = async <T>(path: string): Promise<T> =>
    (await requestAsSeated(connection.id, path, "POST")).json();

  /** The slow part does not count as help, so a player who stops waiting loses nothing. */
  async function ask(): Promise<void> {
    asking = true;
    try {
      while (mode.value && !route.value && !waiting.value) {
        const { ready } = await post<PreparedHint>("/hint/prepare");
        if (!ready || !mode.value || waiting.value) continue;
        const hint = await post<Hint>("/hint");
        if (hint.actions?.length && !gone()) {
          // The table counts as helped now, so the hint is shown even if it was put away a moment ago.
          helped.value = true;
          mode.value ??= "hint";
        }
        if (!hint.ready || hint.version !== state.value.version) continue;
        done.value = 0;
        route.value = hint.actions?.map((action) => puzzle.index.turnOf(action) as Turn) ?? null;
        if (route.value) return;
        mode.value = null;
        notify("No solution was found. With these shapes on this board, there may be none.");
      }
    } catch (error) {
      mode.value = null;
      report(error);
    } finally {
      asking = false;
    }
  }

  watch([mode, waiting], () => asking || ask());

  // The marker is for its own shape only.
  watch(puzzle.operator, ({ anchors }) => {
    if (next.value && !anchors.includes(next.value.anchor)) mode.value = null;
  });

  function forward(): void {
    if (next.value) puzzle.turn(next.value);
  }

  // A move that the server refuses would be sent again for ever, so the show waits for the player then.
  let sentAt = -1;
  watch([next, running, speed, mode, puzzle.inSight], (_, __, onCleanup) => {
    if (mode.value !== "show" || !running.value || !next.value || !puzzle.inSight.value) return;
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
    length: computed(() => route.value?.length ?? 0),
    thinking: computed(() => mode.value !== null && !route.value),
    /** Pressing the same button again puts it away. */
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
      else if (done.value && !waiting.value) connection.request("undo");
    },
  };
}

export type Hints = ReturnType<typeof useHints>;

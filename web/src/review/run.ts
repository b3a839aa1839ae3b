import { computed, onScopeDispose, ref, type ShallowRef, shallowRef } from "vue";
import { backend } from "../backend";
import type { PlayedGame } from "../backend/backend";
import type { ReviewPart, ShownPoint } from "../backend/wire";
import { errorSentence } from "../ui/text";

const POINTS_A_SEAT = 3;

// The latest review is kept, so that a player who tries a position and comes back does not wait again.
let latest: { played: PlayedGame; parts: ShallowRef<ReviewPart | null> } | undefined;

/** Each seat's costliest turns, in the order of play. */
function costliest(points: ShownPoint[]): ShownPoint[] {
  const bySeat = (seat: number) =>
    points.filter((point) => point.seat === seat).sort((a, b) => b.loss - a.loss);
  return points.filter((point) => bySeat(point.seat).indexOf(point) < POINTS_A_SEAT);
}

/** Fetches a game's review part by part, for as long as its component lives. */
export function useReviewRun(played: PlayedGame) {
  if (latest?.played !== played) latest = { played, parts: shallowRef(null) };
  const { parts } = latest;
  const failure = ref("");
  const finished = computed(() => parts.value !== null && parts.value.done === parts.value.turns);
  let [running, wanted] = [false, true];

  async function start(): Promise<void> {
    wanted = true;
    if (running) return;
    running = true;
    failure.value = "";
    try {
      while (wanted && !finished.value) {
        const before = parts.value;
        const part = await backend.review(played, before?.done ?? 0);
        const turningPoints = [...(before?.turningPoints ?? []), ...part.turningPoints];
        // Another page may have fetched the same part meanwhile.
        if (parts.value === before)
          parts.value = { ...part, chances: (before ?? part).chances, turningPoints };
      }
    } catch (error) {
      failure.value = errorSentence(error);
    }
    running = false;
  }

  function stop(): void {
    wanted = false;
  }

  onScopeDispose(stop);

  return {
    start,
    stop,
    failure,
    finished,
    progress: computed(() => (parts.value ? parts.value.done / (parts.value.turns || 1) : 0)),
    chances: computed(() => parts.value?.chances ?? []),
    points: computed(() => (finished.value ? costliest(parts.value?.turningPoints ?? []) : [])),
  };
}

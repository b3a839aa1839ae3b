import { computed, type Ref, ref } from "vue";
import type { TableState } from "../backend/wire";
import { useLiveTableIfAny } from "../lobby/liveTable";
import { notify } from "../ui/notices";
import { errorSentence } from "../ui/text";
import type { TableSource } from "./source";

/** Asks for a suggested move, or a puzzle's hint, and holds the answer until it is played, ignored or out of date. */
export function useSuggestions(
  source: TableSource,
  state: Readonly<Ref<TableState>>,
  actions: Readonly<Ref<string[]>>,
  act: (action: string) => void,
) {
  const table = useLiveTableIfAny();
  const askedAt = ref<number>();
  const ignoredAt = ref<number>();
  const { exercise } = source;
  const inLesson = exercise?.kind === "lesson";
  const offered = computed(() => (exercise ? !inLesson : Boolean(table?.playerList.value?.hasBots)));
  // A puzzle that has gone wrong has no actions left, and a hint then leads back.
  const canAsk = computed(
    () => offered.value && (exercise ? exercise.status.value !== "done" : actions.value.length > 0),
  );
  const current = computed(() => {
    if (ignoredAt.value === state.value.version) return null;
    if (exercise) return exercise.marked.value;
    return canAsk.value ? state.value.suggestion : null;
  });

  function ask(): void {
    if (exercise && canAsk.value) {
      ignoredAt.value = undefined;
      exercise.hint();
      return;
    }
    const { seat, version, suggestion } = state.value;
    const unmoved = () =>
      source.localState.value?.state.version === version && !source.localState.value.pending.length;
    if (!table || seat === null || !canAsk.value || !unmoved()) return;
    ignoredAt.value = undefined;
    if (suggestion || askedAt.value === version) return;
    askedAt.value = version;
    // The suggestion arrives as an update.
    table.suggest(seat).catch((error) => {
      if (askedAt.value === version) askedAt.value = undefined;
      // The failure is not shown if the player has moved on meanwhile.
      if (unmoved()) notify(errorSentence(error));
    });
  }

  return {
    offered,
    canAsk,
    thinking: computed(() => canAsk.value && askedAt.value === state.value.version),
    current,
    /** The suggestion whose words are shown. A lesson has words of its own, and only marks its move. */
    worded: computed(() => (inLesson ? null : current.value)),
    is: (action?: string) => action !== undefined && current.value?.action === action,
    ask,
    play(): void {
      if (current.value) act(current.value.action);
    },
    ignore(): void {
      if (current.value && !inLesson) ignoredAt.value = state.value.version;
    },
  };
}

import { computed } from "vue";
import type { TableLink } from "../../../table/link";
import type { Puzzle } from "./puzzle";

/** Undo, redo and restart. Only the server knows where they lead, so they wait for it to be back. */
export function useRetracing(connection: TableLink, { state, playing, waiting, moves }: Puzzle) {
  const open = computed(() => playing.value && !connection.offline.value);
  const canUndo = computed(() => open.value && (state.value.canUndo || waiting.value));
  const canRedo = computed(() => open.value && state.value.canRedo);
  return {
    canUndo,
    canRedo,
    canRestart: computed(() => canUndo.value || canRedo.value || (open.value && moves.value > 0)),
    undo: () => canUndo.value && connection.request("undo"),
    redo: () => (canRedo.value || (open.value && waiting.value)) && connection.request("redo"),
  };
}

export type Retracing = ReturnType<typeof useRetracing>;

import { computed } from "vue";
import type { TableSource } from "../../../table/source";
import type { Puzzle } from "./puzzle";

/** Undo, redo and restart. Only the server knows where they lead, so they are disabled while offline. */
export function useUndoControls(source: TableSource, { state, playing, waiting, moves }: Puzzle) {
  const open = computed(() => playing.value && !source.offline.value);
  const canUndo = computed(() => open.value && (state.value.canUndo || waiting.value));
  const canRedo = computed(() => open.value && state.value.canRedo);
  return {
    canUndo,
    canRedo,
    canRestart: computed(() => canUndo.value || canRedo.value || (open.value && moves.value > 0)),
    undo: () => canUndo.value && source.submit("undo"),
    redo: () => (canRedo.value || (open.value && waiting.value)) && source.submit("redo"),
  };
}

export type UndoControls = ReturnType<typeof useUndoControls>;

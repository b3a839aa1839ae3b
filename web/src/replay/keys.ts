import { onScopeDispose } from "vue";
import type { Projector } from "./projector";

/** Takes the replay's keys before the table on show hears them, since it has uses of its own for some. */
export function useKeys(projector: Projector): void {
  const commands: Record<string, (event: KeyboardEvent) => void> = {
    ArrowLeft: ({ shiftKey }) => (shiftKey ? projector.previousTurn() : projector.back()),
    ArrowRight: ({ shiftKey }) => (shiftKey ? projector.nextTurn() : projector.forward()),
    Home: () => projector.jump(0),
    End: () => projector.jump(projector.timeline.value.last),
    " ": ({ repeat }) => repeat || projector.toggle(),
  };

  function pressed(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, target } = event;
    if (!(key in commands) || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    if (key === " " && (target as Element).closest?.("button, summary")) return;
    event.preventDefault();
    event.stopPropagation();
    commands[key](event);
  }

  addEventListener("keydown", pressed, true);
  onScopeDispose(() => removeEventListener("keydown", pressed, true));
}

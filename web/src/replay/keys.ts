import { useEventListener } from "@vueuse/core";
import type { ReplayPlayback } from "./playback";

/** Handles the replay's keys before the game's table does, since the table uses some of the same keys. */
export function useReplayKeys(playback: ReplayPlayback): void {
  const commands: Record<string, (event: KeyboardEvent) => void> = {
    ArrowLeft: ({ shiftKey }) => (shiftKey ? playback.previousTurn() : playback.back()),
    ArrowRight: ({ shiftKey }) => (shiftKey ? playback.nextTurn() : playback.forward()),
    Home: () => playback.jump(0),
    End: () => playback.jump(playback.timeline.value.last),
    " ": ({ repeat }) => repeat || playback.toggle(),
  };

  function pressed(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, target } = event;
    if (!(key in commands) || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    if (key === " " && (target as Element).closest?.("button, summary")) return;
    event.preventDefault();
    event.stopPropagation();
    commands[key](event);
  }

  useEventListener("keydown", pressed, { capture: true });
}

import type { Seat } from "./seat";

/** Handles the keys that every table has. Returns the key in lower case, or "" if the game must ignore it too. */
export function handleCommonKey(event: KeyboardEvent, seat: Seat): string {
  if (document.querySelector("dialog[open]") || event.altKey || event.target instanceof HTMLSelectElement)
    return "";
  const key = event.key.toLowerCase();
  if (key === "z") seat.undoOrRedo(event.shiftKey ? "redo" : "undo");
  else if (key === "y") seat.undoOrRedo("redo");
  else if (event.ctrlKey || event.metaKey) return "";
  else if (key === "s") seat.skip();
  else if (key === "g" && !event.repeat) seat.suggestions.ask();
  else if (key === "p" && !event.repeat) seat.suggestions.play();
  return key;
}

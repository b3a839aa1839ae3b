import type { Seat } from "./seated";

/** The keys that every table has. Returns any other key in lower case, unless a dialog has it. */
export function commonKey(event: KeyboardEvent, seat: Seat): string {
  if (document.querySelector("dialog[open]") || event.altKey || event.target instanceof HTMLSelectElement)
    return "";
  const key = event.key.toLowerCase();
  if (key === "z") seat.retrace(event.shiftKey ? "redo" : "undo");
  else if (key === "y") seat.retrace("redo");
  else if (event.ctrlKey || event.metaKey) return "";
  else if (key === "s") seat.skip();
  else if (key === "g" && !event.repeat) seat.suggesting.ask();
  else if (key === "p" && !event.repeat) seat.suggesting.play();
  return key;
}

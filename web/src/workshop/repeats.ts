import { useEventListener } from "@vueuse/core";
import { isDoubleTap } from "../ui/doubleTap";
import { dropEvent } from "../ui/strayInput/target";

/**
 * Drops the second half of a double tap on a control marked `data-once`. Such a control adds, removes or
 * switches something and stays under the finger, so the guard for every page lets both taps through.
 */
export function guardRepeats(): void {
  let last: { event: PointerEvent; control: Element } | undefined;

  function click(event: PointerEvent): void {
    const control = (event.target as Element).closest("[data-once]");
    // A click from a key has a `detail` of 0.
    if (!control || !event.detail) return;
    if (last?.control === control && isDoubleTap(last.event, event)) dropEvent(event);
    else last = { event, control };
  }

  useEventListener("click", click, { capture: true });
}

import { useEventListener } from "@vueuse/core";

/** While the calling component is mounted and `wouldLose` holds, the browser asks before it closes the tab. */
export function askBeforeClosing(wouldLose: () => boolean): void {
  useEventListener("beforeunload", (event) => {
    if (!wouldLose()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}

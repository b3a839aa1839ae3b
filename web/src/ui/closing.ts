import { onWindow } from "./listen";

/** While the calling component lives and `wouldLose` holds, the browser asks before it closes the tab. */
export function askBeforeClosing(wouldLose: () => boolean): void {
  onWindow("beforeunload", (event) => {
    if (!wouldLose()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}

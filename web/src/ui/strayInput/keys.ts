import { useEventListener } from "@vueuse/core";
import { DOUBLE_TAP_MS } from "../doubleTap";
import { dropEvent, isSameTarget, type PressTarget, targetOf } from "./target";

/** Drops a repeated Enter or Space that would press the control to which the first one moved the focus. */
export function guardKeys(): void {
  let last: { target: PressTarget; time: number } | undefined;
  let dropped = "";

  function down(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    if (key !== "Enter" && key !== " ") {
      last = undefined;
      return;
    }
    const target = targetOf(event.target);
    const soon = last && (repeat || timeStamp - last.time < DOUBLE_TAP_MS);
    if ((repeat && key === "Enter") || (last && soon && !isSameTarget(last.target, target))) {
      if (!repeat) dropped = key;
      dropEvent(event);
    } else if (!repeat) last = { target, time: timeStamp };
  }

  /** Space presses a button as it comes up. */
  function up(event: KeyboardEvent): void {
    if (event.key === dropped) dropEvent(event);
    dropped = "";
  }

  useEventListener("keydown", down, { capture: true });
  useEventListener("keyup", up, { capture: true });
  useEventListener("pointerdown", () => {
    last = undefined;
  });
}

import { useTimeoutFn } from "@vueuse/core";
import { DOUBLE_TAP_MS } from "../doubleTap";
import { isSameTarget, type PressTarget, targetOf } from "./target";

/** The buttons that were on screen before a change that no press caused. */
let outgoing: { until: number; buttons: { target: PressTarget; box: DOMRect }[] } | undefined;

/** Whether the press was aimed at a button that has just given its place to something else. */
export function isLate({ timeStamp, clientX: x, clientY: y, target }: PointerEvent): boolean {
  if (!outgoing || timeStamp >= outgoing.until) return false;
  const aimedAt = outgoing.buttons.filter(
    ({ box }) => box.left < x && x < box.right && box.top < y && y < box.bottom,
  );
  return aimedAt.length > 0 && !aimedAt.some((button) => isSameTarget(button.target, targetOf(target)));
}

/** Drops presses that were aimed at buttons which the page has just replaced. Call `expectChange` before it does. */
export function useChangingControls() {
  /** Whether presses that were meant for the old buttons are still being dropped. */
  const { isPending: changing, start } = useTimeoutFn(() => {}, DOUBLE_TAP_MS, { immediate: false });

  function expectChange(): void {
    const buttons = [...document.querySelectorAll(".button:enabled")].map((button) => ({
      target: targetOf(button),
      box: button.getBoundingClientRect(),
    }));
    outgoing = { until: performance.now() + DOUBLE_TAP_MS, buttons };
    start();
  }

  return { changing, expectChange };
}

import { useEventListener } from "@vueuse/core";
import { isDoubleTap, reachOf } from "../doubleTap";
import { isLate } from "./changingControls";
import { CONTROLS, dropEvent, isSameTarget, type PressTarget, targetOf } from "./target";

// Taps in a rhythm are dropped for this long at most, so that an impatient player still gets through.
const LONGEST_RUN_MS = 1500;

/** The controls that the second half of a double tap could reach. */
function controlsNear(event: PointerEvent): PressTarget[] {
  const { clientX: x, clientY: y } = event;
  const near = (control: Element) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) <= reachOf(event);
  };
  return [...document.querySelectorAll(CONTROLS)].filter(near).map(targetOf);
}

const boardOf = ({ target }: Event) => (target instanceof Element ? target.closest("[data-board]") : null);

interface Press {
  target: PressTarget;
  board: Element | null;
  neighbours: PressTarget[];
  began: number;
  release?: PointerEvent;
}

/** Whether a second tap is stray. It is meant if it repeats the first, or hits a control that was already beside it. */
function isStray({ target, board, neighbours, release }: Press, event: PointerEvent): boolean {
  // A board filters repeated taps itself, even when they land on the buttons inside it.
  if (board && board === boardOf(event)) return false;
  const next = targetOf(event.target);
  if (!release || !isDoubleTap(release, event) || isSameTarget(target, next)) return false;
  const unchanged = isSameTarget(
    target,
    targetOf(document.elementFromPoint(release.clientX, release.clientY)),
  );
  return !(unchanged && neighbours.some((neighbour) => isSameTarget(neighbour, next)));
}

/**
 * Drops presses that hit another control than the player aimed at, because the page changed. Its listeners run
 * before all others.
 */
export function guardPointers(): void {
  /** The last press that was let through. */
  let last: Press | undefined;
  /** The press whose mouse events and click are still to come. */
  let current: { id: number; target: PressTarget; stray: boolean } | undefined;

  function down(event: PointerEvent): void {
    // A second finger makes a pinch, which is no tap.
    if (!event.isPrimary) {
      last = undefined;
      return;
    }
    const target = targetOf(event.target);
    const stray = isLate(event) || (last !== undefined && isStray(last, event));
    current = { id: event.pointerId, target, stray };
    if (stray) event.stopImmediatePropagation();
    else last = { target, board: boardOf(event), neighbours: controlsNear(event), began: event.timeStamp };
  }

  function up(event: PointerEvent): void {
    if (current?.id !== event.pointerId) return;
    if (current.stray) event.stopImmediatePropagation();
    if (last && (!current.stray || event.timeStamp - last.began < LONGEST_RUN_MS)) last.release = event;
  }

  /**
   * Drops a stray press's mouse events. A touch's are sent after it ends, so they hit whatever its `pointerup`
   * put there.
   */
  function guardMouseEvent(event: MouseEvent): void {
    // A click from a key or a script has a `detail` of 0.
    if (!current || !event.detail) return;
    const { target, stray } = current;
    if (event.type === "click") current = undefined;
    // Browsers move a tap that hit no control to one nearby, and that is wanted.
    if (stray || (target.element.matches(CONTROLS) && !isSameTarget(target, targetOf(event.target))))
      dropEvent(event);
  }

  useEventListener("pointerdown", down, { capture: true });
  useEventListener("pointerup", up, { capture: true });
  useEventListener("mousedown", guardMouseEvent, { capture: true });
  useEventListener("click", guardMouseEvent, { capture: true });
}

// A press does what was under it when the player decided. These listeners run before all others, and drop
// the presses that reach something else because the page changed.
import { onScopeDispose, ref } from "vue";
import { DOUBLE_TAP_MS, isDoubleTap, reachOf } from "./doubleTap";
import { onWindow } from "./listen";

// A board counts as one control, so repeated taps on it are its own business.
const CONTROLS =
  "button, a[href], label, input, select, summary, [role=button], [role=application], [data-board]";
// Taps in a rhythm are dropped for this long at most, so that an impatient player still gets through.
const LONGEST_RUN_MS = 1500;
const FIRST = { capture: true };

/** A control, or else the dialog or page around the press, with what it would do at that moment. */
interface Target {
  element: Element;
  meaning: string;
}

function targetOf(node: EventTarget | null): Target {
  const inner = node instanceof Element ? node : document.body;
  const element = inner.closest(CONTROLS) ?? inner.closest("dialog") ?? document.body;
  if (!element.matches("button, a, [role=button]")) return { element, meaning: "" };
  const name = element.getAttribute("data-action") ?? element.getAttribute("aria-label");
  // A switch that is on means "off", so a double tap does not undo itself.
  const state = [element.matches(":disabled"), element.getAttribute("aria-pressed")];
  return { element, meaning: `${name ?? element.textContent} ${state}` };
}

const same = (a: Target, b: Target) => a.element === b.element && a.meaning === b.meaning;

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The controls that the second half of a double tap could reach. */
function controlsNear(event: PointerEvent): Target[] {
  const { clientX: x, clientY: y } = event;
  const near = (control: Element) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) <= reachOf(event);
  };
  return [...document.querySelectorAll(CONTROLS)].filter(near).map(targetOf);
}

interface Press {
  target: Target;
  neighbours: Target[];
  began: number;
  release?: PointerEvent;
}

/** A second tap is meant if it repeats the first, or goes to a control that was already beside it. */
function isStray({ target, neighbours, release }: Press, event: PointerEvent): boolean {
  const next = targetOf(event.target);
  if (!release || !isDoubleTap(release, event) || same(target, next)) return false;
  const unchanged = same(target, targetOf(document.elementFromPoint(release.clientX, release.clientY)));
  return !(unchanged && neighbours.some((neighbour) => same(neighbour, next)));
}

/** The buttons that were on show before a change that no press caused. */
let outgoing: { until: number; buttons: { target: Target; box: DOMRect }[] } | undefined;

/** Whether the press was aimed at a button that has just given its place to something else. */
function isLate({ timeStamp, clientX: x, clientY: y, target }: PointerEvent): boolean {
  if (!outgoing || timeStamp >= outgoing.until) return false;
  const aimedAt = outgoing.buttons.filter(
    ({ box }) => box.left < x && x < box.right && box.top < y && y < box.bottom,
  );
  return aimedAt.length > 0 && !aimedAt.some((button) => same(button.target, targetOf(target)));
}

/** For a page whose buttons change by themselves. Call `expectChange` just before they do. */
export function useChangingControls() {
  /** Presses that were meant for the old buttons are still being dropped. */
  const changing = ref(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  onScopeDispose(() => clearTimeout(timer));

  function expectChange(): void {
    const buttons = [...document.querySelectorAll(".button:enabled")].map((button) => ({
      target: targetOf(button),
      box: button.getBoundingClientRect(),
    }));
    outgoing = { until: performance.now() + DOUBLE_TAP_MS, buttons };
    changing.value = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      changing.value = false;
    }, DOUBLE_TAP_MS);
  }

  return { changing, expectChange };
}

function guardPointers(): void {
  /** The last press that was let through. */
  let last: Press | undefined;
  /** The press whose mouse events and click are still to come. */
  let current: { id: number; target: Target; stray: boolean } | undefined;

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
    else last = { target, neighbours: controlsNear(event), began: event.timeStamp };
  }

  function up(event: PointerEvent): void {
    if (current?.id !== event.pointerId) return;
    if (current.stray) event.stopImmediatePropagation();
    if (last && (!current.stray || event.timeStamp - last.began < LONGEST_RUN_MS)) last.release = event;
  }

  /** A touch's mouse events are aimed after it ends, so they hit whatever its `pointerup` put there. */
  function follow(event: MouseEvent): void {
    // Keys and scripts make clicks with no count.
    if (!current || !event.detail) return;
    const { target, stray } = current;
    if (event.type === "click") current = undefined;
    // Browsers move a tap that hit no control to one nearby, and that is wanted.
    if (stray || (target.element.matches(CONTROLS) && !same(target, targetOf(event.target)))) drop(event);
  }

  onWindow("pointerdown", down, FIRST);
  onWindow("pointerup", up, FIRST);
  onWindow("mousedown", follow, FIRST);
  onWindow("click", follow, FIRST);
}

/** The focus moves on from a control that is used, and a repeated Enter or Space would use the next too. */
function guardKeys(): void {
  let last: { target: Target; time: number } | undefined;
  let dropped = "";

  function down(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    if (key !== "Enter" && key !== " ") {
      last = undefined;
      return;
    }
    const target = targetOf(event.target);
    const soon = last && (repeat || timeStamp - last.time < DOUBLE_TAP_MS);
    if ((repeat && key === "Enter") || (last && soon && !same(last.target, target))) {
      if (!repeat) dropped = key;
      drop(event);
    } else if (!repeat) last = { target, time: timeStamp };
  }

  /** Space presses a button as it comes up. */
  function up(event: KeyboardEvent): void {
    if (event.key === dropped) drop(event);
    dropped = "";
  }

  onWindow("keydown", down, FIRST);
  onWindow("keyup", up, FIRST);
  onWindow("pointerdown", () => {
    last = undefined;
  });
}

/** Keeps the tail of a double tap or key press from a control that the first press brought there. */
export function ignoreStrayInput(): void {
  guardPointers();
  guardKeys();
}

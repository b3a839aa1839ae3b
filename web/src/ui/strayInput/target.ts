// A board counts as one control, and filters repeated taps itself.
export const CONTROLS =
  "button, a[href], label, input, select, summary, [role=button], [role=application], [data-board]";

/** A control, or else the dialog or page around the press, with what it would do at that moment. */
export interface PressTarget {
  element: Element;
  meaning: string;
}

/** The control that a press on the node would use. */
export function targetOf(node: EventTarget | null): PressTarget {
  const inner = node instanceof Element ? node : document.body;
  const element = inner.closest(CONTROLS) ?? inner.closest("dialog") ?? document.body;
  if (!element.matches("button, a, [role=button]")) return { element, meaning: "" };
  const name = element.getAttribute("data-action") ?? element.getAttribute("aria-label");
  // A switch's state is part of its meaning, so that a double tap does not switch it back.
  const state = [element.matches(":disabled"), element.getAttribute("aria-pressed")];
  return { element, meaning: `${name ?? element.textContent} ${state}` };
}

export const isSameTarget = (a: PressTarget, b: PressTarget) =>
  a.element === b.element && a.meaning === b.meaning;

export function dropEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

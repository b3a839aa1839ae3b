import { useEventListener, useMutationObserver } from "@vueuse/core";
import type { Ref } from "vue";

const usable = (control: Element) => control.isConnected && !control.matches(":disabled");

/** Calls `focusFallback` when the focused control inside `root` is removed or disabled. */
export function keepFocus(root: Readonly<Ref<HTMLElement | null>>, focusFallback: () => void): void {
  let last: HTMLElement | undefined;

  useEventListener("focusin", ({ target }) => {
    last = target instanceof HTMLElement && root.value?.contains(target) ? target : undefined;
  });

  const onChange = () => {
    const now = document.activeElement;
    if (last && !usable(last) && (now === last || now === document.body)) focusFallback();
  };
  useMutationObserver(root, onChange, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

/**
 * Focuses each new `h1`, so that a screen reader announces a new page although no document loads. A table's
 * heading may appear well after the one that says it is opening.
 */
export function focusNewHeadings(wanted: () => boolean): void {
  let last: HTMLElement | null = null;
  const onChange = () => {
    if (last?.isConnected) return;
    last = document.querySelector("h1");
    if (!last || !wanted() || document.activeElement !== document.body) return;
    last.tabIndex = -1;
    last.focus({ preventScroll: true });
  };
  useMutationObserver(document.body, onChange, { subtree: true, childList: true });
}

import { onBeforeUnmount, onMounted, type Ref } from "vue";
import { onWindow } from "./listen";

const usable = (control: Element) => control.isConnected && !control.matches(":disabled");

/** When the focused control goes or is disabled, as End turn is by its own press, the focus goes `home`. */
export function keepFocus(root: Readonly<Ref<HTMLElement | null>>, home: () => void): void {
  let last: HTMLElement | undefined;

  onWindow("focusin", ({ target }) => {
    last = target instanceof HTMLElement && root.value?.contains(target) ? target : undefined;
  });

  const observer = new MutationObserver(() => {
    const now = document.activeElement;
    if (last && !usable(last) && (now === last || now === document.body)) home();
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  onMounted(() => observer.observe(root.value as HTMLElement, changes));
  onBeforeUnmount(() => observer.disconnect());
}

/**
 * No document loads between pages, so a screen reader would say nothing of a new one. A table's own heading
 * may come well after the one that says it is opening.
 */
export function focusNewHeadings(wanted: () => boolean): void {
  let last: HTMLElement | null = null;
  const observer = new MutationObserver(() => {
    if (last?.isConnected) return;
    last = document.querySelector("h1");
    if (!last || !wanted() || document.activeElement !== document.body) return;
    last.tabIndex = -1;
    last.focus({ preventScroll: true });
  });
  observer.observe(document.body, { subtree: true, childList: true });
  onBeforeUnmount(() => observer.disconnect());
}

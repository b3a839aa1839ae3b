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

import { onBeforeUnmount, onMounted, type Ref } from "vue";
import { onWindow } from "../../common/listen";

/** When the focused control goes or is disabled, as End turn is by its own press, the focus goes `home`. */
export function keepFocus(root: Readonly<Ref<HTMLElement | null>>, home: () => void): void {
  let last: Element | undefined;
  const observer = new MutationObserver(() => {
    if (!last || (last.isConnected && !last.matches(":disabled"))) return;
    const now = document.activeElement;
    if (now === last || now === document.body) home();
  });

  onWindow("focusin", ({ target }) => {
    last = target instanceof Element && root.value?.contains(target) ? target : undefined;
  });
  onMounted(() =>
    observer.observe(root.value as HTMLElement, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    }),
  );
  onBeforeUnmount(() => observer.disconnect());
}

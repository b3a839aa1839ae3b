import { onMounted, onScopeDispose, type Ref } from "vue";
import { onWindow } from "../../common/listen";

/** Controls come and go during play. When the focused one goes, this moves the focus on. */
export function useFocusKeeper(root: Readonly<Ref<HTMLElement | null>>, focusBoard: () => void): void {
  let last: HTMLElement | null = null;
  /** What had the focus before a dialog took it. */
  let opener: HTMLElement | null = null;

  onWindow("focusin", ({ target }) => {
    last = target as HTMLElement;
    if (!last.closest("dialog")) opener = last;
  });

  const observer = new MutationObserver(() => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    if (opener?.isConnected) opener.focus();
    else focusBoard();
  });
  onMounted(() => observer.observe(root.value as HTMLElement, { childList: true, subtree: true }));
  onScopeDispose(() => observer.disconnect());
}

import { useResizeObserver } from "@vueuse/core";
import { type Ref, type WatchSource, watch } from "vue";

const STEP = 0.92;
const SMALLEST = 0.2;

/** Lowers the element's `--fit` from 1 until its text fits. The text's font size must follow `--fit`. */
export function useFittedText(box: Readonly<Ref<HTMLElement | null>>, contents: WatchSource): void {
  function fit(): void {
    const element = box.value;
    if (!element?.clientHeight) return;
    element.style.removeProperty("--fit");
    element.style.removeProperty("min-height");
    for (let size = STEP; size > SMALLEST && element.scrollHeight > element.clientHeight + 1; size *= STEP) {
      // The box keeps its height, since a card that shrank with its text would have to be fitted again.
      element.style.minHeight = getComputedStyle(element).height;
      element.style.setProperty("--fit", size.toFixed(3));
    }
  }

  // The card is watched and not the text, whose own size changes as it is fitted.
  useResizeObserver(() => box.value?.parentElement, fit);
  watch(contents, fit, { flush: "post" });
  if (document.fonts.status === "loading") void document.fonts.ready.then(fit);
}

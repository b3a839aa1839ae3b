import { useEventListener, useMutationObserver } from "@vueuse/core";
import { computed, type Ref, watch } from "vue";
import type { DemonwebTable } from "./table";

const OFFER = "[data-action]";
const MARKED = `button.suggested, .suggested ${OFFER}`;
// After a recruit the focus leaves the market, since few turns buy twice.
const PARTS = ".map, .hand, .spending";

const usable = (control: Element) =>
  control.getClientRects().length > 0 &&
  !control.matches(":disabled") &&
  !control.closest('[class*="-leave-active"]');

/** The first control within `root` that matches and can be used. */
export function firstUsable(root: Element | null | undefined, selector = OFFER): HTMLElement | undefined {
  return [...(root?.querySelectorAll<HTMLElement>(selector) ?? [])].find(usable);
}

/**
 * Keeps the keyboard's focus at the table when the focused control is removed. The focus passes to the next
 * offer in the same part of the table, or else to the prompt bar, where a second Enter does nothing.
 */
export function followOffers(
  root: Readonly<Ref<HTMLElement | null>>,
  { view, offers, exercise }: DemonwebTable,
): void {
  let held: { control: HTMLElement; part: Element | null } | undefined;

  const inDialog = () => document.querySelector("dialog[open]");
  const firstAnswer = () => (view.value.prompt ? firstUsable(root.value) : undefined);

  let lastMarked: unknown;

  /** In a lesson the focus goes once to each marked move, which could be many Tab presses away. */
  function focusMarked(): boolean {
    const marked = exercise?.marked.value;
    const control = marked && marked !== lastMarked && firstUsable(root.value, MARKED);
    if (!control) return false;
    lastMarked = marked;
    control.focus();
    return true;
  }

  function recover(): void {
    if (!held || !root.value || inDialog() || focusMarked()) return;
    const { control, part } = held;
    if (document.activeElement !== control && document.activeElement !== document.body) return;
    const next = usable(control) ? control : (firstUsable(part) ?? firstAnswer());
    (next ?? firstUsable(root.value, ".prompt"))?.focus();
  }

  useEventListener("focusin", ({ target }) => {
    const control = target as HTMLElement;
    if (!(target instanceof Element) || control.closest("dialog")) return;
    const keyed = root.value?.contains(control) && control.matches(":focus-visible");
    held = keyed ? { control, part: control.closest(PARTS) } : undefined;
  });
  useEventListener("pointerdown", () => {
    held = undefined;
  });
  // Tab may move the focus out of the page, and it must not be pulled back.
  useEventListener("keydown", ({ key }) => {
    if (key === "Tab" && !inDialog()) held = undefined;
  });

  const question = computed(() => view.value.prompt && offers.value.map(({ action }) => action).join());
  watch(
    question,
    () => {
      if (held && !inDialog() && !(held.control.matches(OFFER) && usable(held.control)))
        firstAnswer()?.focus();
    },
    { flush: "post" },
  );

  // The body has the focus briefly while it moves between controls, so the check waits for a frame.
  let frame = 0;
  const onChange = () => {
    cancelAnimationFrame(frame);
    if (held) frame = requestAnimationFrame(recover);
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "class", "style"] };
  useMutationObserver(root, onChange, changes);
}

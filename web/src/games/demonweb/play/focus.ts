import { computed, onBeforeUnmount, onMounted, type Ref, watch } from "vue";
import { onWindow } from "../../../ui/listen";
import type { Game } from "./game";

const OFFER = "[data-action]";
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
 * Most controls go once they are used, and would take a keyboard's place with them. It passes to the next
 * offer in the same part of the table, or else rests on the turn's bar, where a second Enter does nothing.
 */
export function followOffers(root: Readonly<Ref<HTMLElement | null>>, { view, offers }: Game): void {
  let held: { control: HTMLElement; part: Element | null } | undefined;

  const inDialog = () => document.querySelector("dialog[open]");
  const firstAnswer = () => (view.value.prompt ? firstUsable(root.value) : undefined);

  function recover(): void {
    if (!held || !root.value || inDialog()) return;
    const { control, part } = held;
    if (document.activeElement !== control && document.activeElement !== document.body) return;
    const next = usable(control) ? control : (firstUsable(part) ?? firstAnswer());
    (next ?? firstUsable(root.value, ".prompt"))?.focus();
  }

  onWindow("focusin", ({ target }) => {
    const control = target as HTMLElement;
    if (!(target instanceof Element) || control.closest("dialog")) return;
    const keyed = root.value?.contains(control) && control.matches(":focus-visible");
    held = keyed ? { control, part: control.closest(PARTS) } : undefined;
  });
  onWindow("pointerdown", () => {
    held = undefined;
  });
  // It may lead out of the page, and must not be called back.
  onWindow("keydown", ({ key }) => {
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

  // Focus that is on its way from one control to another is briefly nowhere, so this waits for a frame.
  let frame = 0;
  const observer = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    if (held) frame = requestAnimationFrame(recover);
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "class", "style"] };
  onMounted(() => observer.observe(root.value as HTMLElement, changes));
  onBeforeUnmount(() => observer.disconnect());
}

import { computed, ref, watch } from "vue";
import { playSound } from "../sounds";
import type { SkirmishSeat } from "./table";

/** The swap of the opening hand. Keeping the hand is no action, so it only puts the question aside. */
export function useOpening({ view, display, may, act, suggestions, canRedo }: SkirmishSeat) {
  /** The seats that have put the question aside. */
  const kept = ref(new Set<number | null>());
  /** Places in the hand, in the order in which they were marked. */
  const marked = ref<number[]>([]);
  // A player who has undone their first action is past the question.
  const possible = computed(() => may("swap") && !canRedo.value);
  const asking = computed(() => possible.value && !kept.value.has(view.value.seat));

  const keep = () => void kept.value.add(view.value.seat);
  const reopen = () => void kept.value.delete(view.value.seat);

  watch(asking, () => {
    marked.value = [];
  });
  watch(suggestions.current, (now) => now && (now.action.startsWith("swap ") ? reopen() : keep()));

  return {
    possible,
    asking,
    marked,
    keep,
    reopen,
    /** Marks or unmarks a card. One mark too many takes the place of the oldest. */
    toggle(slot: number): void {
      if (slot >= view.value.hand.length) return;
      const others = marked.value.filter((it) => it !== slot);
      marked.value = marked.value.includes(slot) ? others : [...others, slot].slice(-display.mostSwaps);
      playSound("select");
    },
    swap(): void {
      const cards = view.value.hand.filter((_, slot) => marked.value.includes(slot));
      act(`swap ${cards.join(" ")}`);
    },
  };
}

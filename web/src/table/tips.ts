import { computed, watch } from "vue";
import { Stored, useStored } from "../ui/storage";

export interface Tip {
  id: string;
  text: string;
  /** Whether the tip applies now. */
  when: boolean;
}

/** The first tip that applies and has not been seen. A tip counts as seen once it no longer applies. */
export function useTips(game: string, tips: () => Tip[]) {
  const stored = new Stored(`tips.${game}`, { off: false, seen: [] as string[] });
  const known = useStored(stored);
  const tip = computed(() =>
    known.value.off ? undefined : tips().find(({ id, when }) => when && !known.value.seen.includes(id)),
  );

  function dismiss(id = tip.value?.id): void {
    if (id && !known.value.seen.includes(id)) known.value.seen.push(id);
  }

  watch(
    () => tip.value?.id,
    (_, before) => before && !tips().find(({ id }) => id === before)?.when && dismiss(before),
  );

  return {
    tip,
    dismiss: () => dismiss(),
    stop(): void {
      known.value.off = true;
    },
    restart(): void {
      known.value = { off: false, seen: [] };
    },
  };
}

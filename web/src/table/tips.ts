import { computed, ref, watch } from "vue";
import { Stored } from "../ui/storage";

export interface Tip {
  id: string;
  text: string;
  /** Whether it is of use at this moment. */
  when: boolean;
}

/** The first tip that applies and has not been seen. One counts as seen once its moment has passed. */
export function useTips(game: string, tips: () => Tip[]) {
  const stored = new Stored(`tips.${game}`, { off: false, seen: [] as string[] });
  const known = ref(stored.read());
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
  watch(known, (now) => stored.write(now), { deep: true });

  return {
    tip,
    /** More may come, so a page can keep room for them. */
    teaching: computed(() => !known.value.off && tips().some(({ id }) => !known.value.seen.includes(id))),
    dismiss: () => dismiss(),
    stop(): void {
      known.value.off = true;
    },
    restart(): void {
      known.value = { off: false, seen: [] };
    },
  };
}

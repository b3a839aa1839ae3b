import { computed, type Ref, ref, watch } from "vue";
import type { TableState } from "../wire";

/**
 * With several people at one screen, a hand is shown only once its owner has asked for it.
 * `active` is the seat whose turn it is, which may be waiting for another's answer.
 */
export function useHotSeat(
  state: Readonly<Ref<TableState>>,
  active: () => number | null,
  held: Readonly<Ref<number[]>>,
) {
  const isLocal = (seat: number | null) => seat !== null && held.value.includes(seat);
  const shared = computed(() => isLocal(state.value.seat) && held.value.length > 1);
  const unveiled = ref<number | null>(null);

  watch(
    state,
    ({ toMove }) => {
      const waitsForBot = active() === unveiled.value && !isLocal(toMove);
      if (toMove !== unveiled.value && !waitsForBot) unveiled.value = null;
    },
    { flush: "sync" },
  );

  const hidden = computed(() => shared.value && unveiled.value !== state.value.seat);
  return {
    shared,
    hidden,
    /** The seat that the screen should be handed to. */
    awaited: computed(() =>
      hidden.value && state.value.toMove === state.value.seat ? state.value.seat : null,
    ),
    unveil(): void {
      unveiled.value = state.value.seat;
    },
  };
}

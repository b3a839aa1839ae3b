import { computed, type Ref, ref, watch } from "vue";
import type { TableState } from "../wire";

/**
 * With several people at one screen, a hand is shown only once its owner has asked for it.
 * `turn` changes whenever the turn passes.
 */
export function useHotSeat(state: Readonly<Ref<TableState>>, turn: () => unknown) {
  const isLocal = (seat: number | null) => seat !== null && state.value.seats[seat].kind === "me";
  const shared = computed(
    () => isLocal(state.value.seat) && state.value.seats.filter(({ kind }) => kind === "me").length > 1,
  );
  const unveiled = ref<number | null>(null);

  const veil = () => {
    unveiled.value = null;
  };
  watch(turn, veil, { flush: "sync" });
  watch(
    () => state.value.toMove,
    (toMove) => isLocal(toMove) && toMove !== unveiled.value && veil(),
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

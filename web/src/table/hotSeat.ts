import { useEventListener, useTimeoutFn } from "@vueuse/core";
import { computed, type Ref, ref, watch } from "vue";
import type { TableState } from "../backend/wire";

/** Passing the screen ignores input for this long, since that input was probably meant for the turn before. */
const PAUSE_MS = 800;

interface Seats {
  /** The seat whose turn it is, which may be waiting for another's answer. */
  active(): number | null;
  localSeats: Readonly<Ref<number[]>>;
  isBot(seat: number): boolean;
  /** Whether the current decision can be made with the hand still hidden. */
  needsNoHand(): boolean;
}

/** On a shared screen, hides each hand until its owner asks to see it. */
export function useHotSeat(
  state: Readonly<Ref<TableState>>,
  { active, localSeats, isBot, needsNoHand }: Seats,
) {
  const isLocal = (seat: number | null) => seat !== null && localSeats.value.includes(seat) && !isBot(seat);
  // The shown seat may no longer be local: its view stays until the next join, after it moves to another device.
  const shared = computed(
    () => state.value.seat !== null && localSeats.value.some((seat) => seat !== state.value.seat),
  );
  const revealedSeat = ref<number | null>(null);
  const hidden = computed(() => shared.value && revealedSeat.value !== state.value.seat);
  const awaitedSeat = computed(() =>
    hidden.value && isLocal(state.value.toMove) ? state.value.toMove : null,
  );
  // This is set only once the awaited seat's view has arrived, so revealing never shows another's hand.
  const nextSeat = computed(() => (awaitedSeat.value === state.value.seat ? awaitedSeat.value : null));

  /** Whether the seat's hand stays revealed. It does while a remote player answers a question in that seat's turn. */
  function keepsScreen(seat: number): boolean {
    const { toMove } = state.value;
    return isLocal(seat) && (toMove === seat || (active() === seat && toMove !== null && !isLocal(toMove)));
  }

  watch(
    () => revealedSeat.value !== null && !keepsScreen(revealedSeat.value),
    (left) => {
      if (left) revealedSeat.value = null;
    },
    { flush: "sync" },
  );

  const pause = useTimeoutFn(() => {}, PAUSE_MS, { immediate: false });
  let [pauseEnds, pressedAt] = [0, 0];

  watch(
    () => (needsNoHand() ? null : nextSeat.value),
    (seat) => {
      if (seat === null) return pause.stop();
      pauseEnds = performance.now() + PAUSE_MS;
      pause.start();
    },
  );

  // A busy page gets its input late, so a press counts by the time at which it was made.
  useEventListener(
    ["keydown", "click"],
    ({ timeStamp }) => {
      pressedAt = timeStamp;
    },
    { capture: true },
  );

  return {
    shared,
    hidden,
    /** The seat that the screen should be handed to. */
    nextSeat,
    /** Whether the screen is being passed, and the hand cannot be revealed yet. */
    pausing: computed(() => pause.isPending.value || awaitedSeat.value !== nextSeat.value),
    revealHand(): void {
      if (pressedAt >= pauseEnds) revealedSeat.value = nextSeat.value;
    },
  };
}

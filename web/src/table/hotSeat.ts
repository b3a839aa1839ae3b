import { computed, onScopeDispose, type Ref, ref, watch } from "vue";
import type { TableState } from "../backend/wire";
import { onWindow } from "../ui/listen";

/** How long a hand-over ignores input, which was most likely meant for the turn before. */
const PAUSE_MS = 800;

interface Seats {
  /** The seat whose turn it is, which may be waiting for another's answer. */
  active(): number | null;
  held: Readonly<Ref<number[]>>;
  isBot(seat: number): boolean;
  /** Whether the decision on show can be made with the hand still hidden. */
  needsNoHand(): boolean;
}

/** With several people at one screen, a hand is shown only once its owner has asked for it. */
export function useHotSeat(state: Readonly<Ref<TableState>>, { active, held, isBot, needsNoHand }: Seats) {
  const isLocal = (seat: number | null) => seat !== null && held.value.includes(seat) && !isBot(seat);
  // The view of a seat that has just moved to another device is on show until the next one comes.
  const shared = computed(
    () => state.value.seat !== null && held.value.some((seat) => seat !== state.value.seat),
  );
  const unveiled = ref<number | null>(null);
  const hidden = computed(() => shared.value && unveiled.value !== state.value.seat);
  const next = computed(() => (hidden.value && isLocal(state.value.toMove) ? state.value.toMove : null));
  const awaited = computed(() => (next.value === state.value.seat ? next.value : null));

  /** The last player keeps the screen while somebody elsewhere answers a question in their turn. */
  function keepsScreen(seat: number): boolean {
    const { toMove } = state.value;
    return isLocal(seat) && (toMove === seat || (active() === seat && toMove !== null && !isLocal(toMove)));
  }

  watch(
    () => unveiled.value !== null && !keepsScreen(unveiled.value),
    (left) => {
      if (left) unveiled.value = null;
    },
    { flush: "sync" },
  );

  const pausing = ref(false);
  let [pauseEnds, pressedAt] = [0, 0];
  let timer: ReturnType<typeof setTimeout> | undefined;

  watch(
    () => (needsNoHand() ? null : awaited.value),
    (seat) => {
      clearTimeout(timer);
      pausing.value = seat !== null;
      if (seat === null) return;
      pauseEnds = performance.now() + PAUSE_MS;
      timer = setTimeout(() => {
        pausing.value = false;
      }, PAUSE_MS);
    },
  );
  onScopeDispose(() => clearTimeout(timer));

  // A busy page gets its input late, so a press counts by the time at which it was made.
  for (const type of ["keydown", "click"] as const) {
    const note = ({ timeStamp }: Event) => {
      pressedAt = timeStamp;
    };
    onWindow(type, note, { capture: true });
  }

  return {
    shared,
    hidden,
    /** The seat that the screen should be handed to. */
    awaited,
    /** A hand-over has begun, and cannot be answered yet. */
    pausing: computed(() => pausing.value || next.value !== awaited.value),
    unveil(): void {
      if (pressedAt >= pauseEnds) unveiled.value = awaited.value;
    },
  };
}

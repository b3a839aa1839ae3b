import { onScopeDispose, shallowReactive, shallowRef, watch } from "vue";
import type { EventJson, TableState } from "../backend/wire";
import type { TableSource } from "./source";

const PREFIXES: Record<string, string> = { undo: "Undone: ", redo: "Redone: ", restart: "Restarted." };
const MOST_MESSAGES = 60;

/** Returns the seat that has a shared screen, null while it is being passed, or "anybody" if no event is secret. */
type Listener = () => number | null | "anybody";

// The page holds the live region, and the game's table inside it knows who has the screen.
const listeners = shallowReactive(new WeakMap<TableSource, Listener>());

/** Sets who may hear the table's events, while the calling component is mounted. */
export function speakOnlyTo(source: TableSource, listener: Listener): void {
  listeners.set(source, listener);
  onScopeDispose(() => listeners.delete(source));
}

/** What a screen reader should say: everything that has happened since this player's last decision. */
export function useSpokenMessages(source: TableSource) {
  const { localState, lastUpdate, log, localSeats } = source;
  const messages = shallowRef<{ key: number; text: string }[]>([]);
  /** For each seat, the length of the log when it last heard a message. */
  const heard = new Map<number, number>();
  const heardBefore = log.value.length;
  let nextKey = 0;

  const listener: Listener = () => {
    const given = listeners.get(source);
    // A game's code may still be loading.
    return given ? given() : localSeats.value.length > 1 ? null : "anybody";
  };

  // A bot moves faster than its moves can be spoken, so messages are appended.
  function say(prefix: string, events: readonly EventJson[], replace: boolean): void {
    const text = prefix + events.map((event) => event.text).join(" ");
    messages.value = [...(replace ? [] : messages.value.slice(1 - MOST_MESSAGES)), { key: nextKey++, text }];
  }

  /**
   * Whether an update may be spoken. One that ends a seat's turn may not, since it may name the card that was
   * drawn.
   */
  function mayHear({ seat, toMove, outcome }: TableState): boolean {
    return listener() === "anybody" || outcome !== null || (listener() === seat && toMove === seat);
  }

  watch(
    () => localState.value?.state,
    (now, before) => {
      const update = lastUpdate.value;
      if (!update || !now || !mayHear(now)) return;
      say(PREFIXES[update.kind] ?? "", update.events, Boolean(before?.actions.length));
      if (now.seat !== null) heard.set(now.seat, log.value.length);
    },
    { flush: "sync" },
  );

  // Whoever takes the screen is told what happened since they gave it up, their own draw included.
  watch(listener, (seat) => {
    if (seat === "anybody" || localState.value?.state.outcome) return;
    messages.value = [];
    if (seat === null) return;
    const missed = log.value.slice(heard.get(seat) ?? heardBefore).slice(-MOST_MESSAGES);
    if (missed.length) say("", missed, true);
    heard.set(seat, log.value.length);
  });

  return messages;
}

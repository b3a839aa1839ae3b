import { onScopeDispose, shallowReactive, shallowRef, watch } from "vue";
import type { EventJson, TableState } from "../backend/wire";
import type { TableLink } from "./link";

const LEADS: Record<string, string> = { undo: "Undone: ", redo: "Redone: ", restart: "Restarted." };
const MOST_LINES = 60;

/** The seat that has taken a shared screen, `null` between two, or "anybody" where no line is a secret. */
type Listener = () => number | null | "anybody";

// The page holds the live region, and the game's table inside it knows who has the screen.
const listeners = shallowReactive(new WeakMap<TableLink, Listener>());

/** Says who may hear the table's moves, for as long as the calling component lives. */
export function speakOnlyTo(connection: TableLink, listener: Listener): void {
  listeners.set(connection, listener);
  onScopeDispose(() => listeners.delete(connection));
}

/** What a screen reader should say: everything that has happened since this player's last decision. */
export function useSpokenLines(connection: TableLink) {
  const { standing, lastUpdate, log, held } = connection;
  const lines = shallowRef<{ key: number; text: string }[]>([]);
  /** For each seat, the length of the log when it last heard a line. */
  const heard = new Map<number, number>();
  const heardBefore = log.value.length;
  let told = 0;

  const listener: Listener = () => {
    const given = listeners.get(connection);
    // A game's code may still be loading.
    return given ? given() : held.value.length > 1 ? null : "anybody";
  };

  // A bot's moves come faster than they can be spoken, so each is added and none replaces another.
  function say(lead: string, events: readonly EventJson[], afresh: boolean): void {
    const text = lead + events.map((event) => event.text).join(" ");
    lines.value = [...(afresh ? [] : lines.value.slice(1 - MOST_LINES)), { key: told++, text }];
  }

  /** A change that ends a seat's turn is held back too, since it may name the card that they drew. */
  function mayHear({ seat, toMove, outcome }: TableState): boolean {
    return listener() === "anybody" || outcome !== null || (listener() === seat && toMove === seat);
  }

  watch(
    () => standing.value?.state,
    (now, before) => {
      const update = lastUpdate.value;
      if (!update || !now || !mayHear(now)) return;
      say(LEADS[update.kind] ?? "", update.events, Boolean(before?.actions.length));
      if (now.seat !== null) heard.set(now.seat, log.value.length);
    },
    { flush: "sync" },
  );

  // Whoever takes the screen is told what happened since they gave it up, their own draw included.
  watch(listener, (seat) => {
    if (seat === "anybody" || standing.value?.state.outcome) return;
    lines.value = [];
    if (seat === null) return;
    const missed = log.value.slice(heard.get(seat) ?? heardBefore).slice(-MOST_LINES);
    if (missed.length) say("", missed, true);
    heard.set(seat, log.value.length);
  });

  return lines;
}

// This tab's connections: the one of the table in sight, and any that send the moves of a table that was left.
import { computed, effectScope, onScopeDispose, shallowReactive, watch } from "vue";
import { loadPlayer } from "../player/loading";
import { myId } from "../player/me";
import { notify } from "../ui/notices";
import { Connection } from "./connection";
import { savedProgress, tablesWithUnsentMoves } from "./savedProgress";

const sending = shallowReactive(new Map<string, Connection>());
/** The tables whose own page is open in this tab. */
const open = new Set<string>();

export const unsentMoveCount = computed(() =>
  [...sending].reduce(
    (sum, [id, { localState }]) => sum + (localState.value ?? savedProgress(id).read()).pending.length,
    0,
  ),
);

/** Whether moves are waiting that the browser could not store, and which closing the tab would lose. */
export const hasUnsavedMoves = () => tablesWithUnsentMoves().some((id) => savedProgress(id).isUnsaved);

function stop(id: string): void {
  sending.get(id)?.close();
  sending.delete(id);
}

function start(id: string): void {
  const connection = new Connection(id, "send");
  const { localState, finalRefusal } = connection;
  sending.set(id, connection);
  const isDone = () =>
    sending.get(id) !== connection || !!finalRefusal.value || localState.value?.pending.length === 0;
  const finish = () => {
    if (sending.get(id) === connection) stop(id);
    if (finalRefusal.value?.status !== 404 && localState.value?.state.seat !== null) return;
    savedProgress(id).clear();
    notify("A move that was waiting was not sent, because you no longer have a seat at its table.");
  };
  // The watcher must outlast the page that is being left.
  effectScope(true).run(() => watch(isDone, finish, { once: true }));
}

export async function sendUnsentMoves(): Promise<void> {
  // Seats from earlier storage must be the player's before their moves are sent.
  const isLoaded = await loadPlayer().then(
    () => true,
    () => false,
  );
  if (!isLoaded || !myId.value) return;
  for (const connection of sending.values()) connection.wake();
  for (const id of tablesWithUnsentMoves()) if (!sending.has(id) && !open.has(id)) start(id);
}

/** Opens a table for its page. When the page is left, whatever it has not sent is sent from here. */
export function useConnection(id: string, watching: boolean): Connection {
  if (!watching) {
    stop(id);
    open.add(id);
  }
  const connection = new Connection(id, watching ? "watch" : "play");
  onScopeDispose(() => {
    connection.close();
    open.delete(id);
    sendUnsentMoves();
  });
  return connection;
}

import { onScopeDispose } from "vue";
import { isPassing, type Message, TableSocket } from "../backend/socket";
import type { TableState } from "../backend/wire";
import { tokensFor } from "../hall/seats";
import { edited } from "../table/edits";
import { onVisibility } from "../ui/listen";
import { announce } from "../ui/notices";

/**
 * Keeps this browser's seats taken, so that a player who is looking back is not called away, and says when
 * their turn comes. A forgotten tab must not hold the others up, so it lets go while out of sight.
 */
export function stayAtTable(id: string): void {
  const [token, ...others] = tokensFor(id);
  if (!token) return;
  let state: TableState | undefined;

  function received(message: Message): void {
    if (message.type === "welcome") state = message.state;
    else if (message.type === "refusal" && isPassing(message)) socket.drop();
    else if (message.type === "refusal") socket.close();
    else if (message.type === "update" && state) {
      const waited = !state.actions.length;
      state = edited(state, message.edits);
      if (waited && state.actions.length) announce("It is your turn in this game.");
    }
  }

  const socket = new TableSocket(id, {
    opened: () => socket.send({ type: "join", token, others }),
    received,
    dropped: () => {},
  });
  if (document.hidden) socket.close();
  onVisibility((visible) => (visible ? socket.reopen() : socket.close()));
  onScopeDispose(() => socket.close());
}

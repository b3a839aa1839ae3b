import { onScopeDispose } from "vue";
import { tokensFor } from "../hall/seats";
import { TableSocket } from "../table/socket";

/** Keeps this browser's seats taken, so that a player who is looking back is not called away. */
export function stayAtTable(id: string): void {
  const [token, ...others] = tokensFor(id);
  if (!token) return;
  const socket = new TableSocket(id, {
    opened: () => socket.send({ type: "join", token, others, company: false }),
    received: ({ type }) => type === "refusal" && socket.close(),
    dropped: () => {},
  });
  onScopeDispose(() => socket.close());
}

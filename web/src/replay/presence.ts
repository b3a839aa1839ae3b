import { useEventListener } from "@vueuse/core";
import { getCurrentScope, onScopeDispose } from "vue";
import { backend } from "../backend";
import type { TableMessage } from "../backend/backend";
import { isTemporary } from "../backend/errors";
import type { TableState } from "../backend/wire";
import { fetchHeldTable } from "../hall/tables";
import { applyEdits } from "../table/edits";
import { announce } from "../ui/notices";

/**
 * Keeps this browser's seats connected during a replay, and announces their turn. It disconnects while the tab
 * is hidden, so that a forgotten tab does not make the player look present.
 */
export function keepSeatsConnected(id: string): void {
  const scope = getCurrentScope();
  // Joining with no seat would count as a spectator. If the question fails, the player only looks away.
  fetchHeldTable(id).then(
    (held) => held && scope?.active && scope.run(() => stayConnected(id)),
    () => {},
  );
}

function stayConnected(id: string): void {
  let state: TableState | undefined;

  function onMessage(message: TableMessage): void {
    if (message.type === "welcome") state = message.state;
    else if (message.type === "refusal" && !isTemporary(message)) channel.close();
    else if (message.type === "update" && state) {
      const waited = !state.actions.length;
      state = applyEdits(state, message.edits);
      if (waited && state.actions.length) announce("It is your turn in this game.");
    }
  }

  const channel = backend.followTable(id, { seat: () => "any", onMessage });
  if (document.hidden) channel.close();
  useEventListener(document, "visibilitychange", () =>
    document.hidden ? channel.close() : channel.rejoin(),
  );
  onScopeDispose(() => channel.close());
}

import { shallowReactive } from "vue";
import type { TableSummary } from "../backend/wire";
import { lastingNotices, notify } from "../ui/notices";
import { Stored } from "../ui/storage";
import { errorSentence } from "../ui/text";
import { deleteTable } from "./tables";

export const UNDO_SECONDS = 10;

interface Deletion extends Pick<TableSummary, "id" | "title" | "mayDelete"> {
  /** When the deletion can no longer be undone, in milliseconds since 1970. */
  due: number;
}

// A browser that is killed sends nothing on its way out, so the next visit finishes these.
const stored = new Stored<Deletion[]>("deletions", []);

/** The tables that this tab is about to delete, or is deleting. The hall hides them. */
export const deletions = shallowReactive(new Map<string, Deletion>());
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** Deletes or leaves a table after a few seconds, during which a notice offers Undo. */
export function deleteSoon({ id, title, mayDelete }: TableSummary): void {
  const deletion = { id, title, mayDelete, due: Date.now() + 1000 * UNDO_SECONDS };
  const timer = setTimeout(() => finish(deletion), 1000 * UNDO_SECONDS);
  stored.write([...stored.read(), deletion]);
  deletions.set(id, deletion);
  timers.set(id, timer);
  lastingNotices.set(`deletion.${id}`, {
    text: `${mayDelete ? "Deleted" : "Left"} “${title}”.`,
    undo: () => forget(id),
    dismissed: () => finish(deletion),
  });
}

/** Finishes the deletions that an earlier visit left. One that is not due may still be undone in another tab. */
export function finishOverdueDeletions(): void {
  for (const deletion of stored.read())
    if (deletion.due < Date.now() && !deletions.has(deletion.id)) finish(deletion);
}

function withdrawUndo(id: string): void {
  clearTimeout(timers.get(id));
  timers.delete(id);
  lastingNotices.delete(`deletion.${id}`);
}

function forget(id: string): void {
  withdrawUndo(id);
  stored.write(stored.read().filter((deletion) => deletion.id !== id));
  deletions.delete(id);
}

async function finish(deletion: Deletion): Promise<void> {
  const { id, title } = deletion;
  withdrawUndo(id);
  deletions.set(id, deletion);
  try {
    await deleteTable(deletion);
  } catch (error) {
    notify(`“${title}” was not deleted. ${errorSentence(error)}`);
  }
  forget(id);
}

// Closing the tab finishes its deletions, since the player has been told that they are done.
addEventListener("pagehide", () => {
  if (!timers.size) return;
  // After a reload it is too late for Undo, even if the reply to the request never came.
  stored.write(
    stored.read().map((deletion) => (timers.has(deletion.id) ? { ...deletion, due: 0 } : deletion)),
  );
  for (const deletion of deletions.values()) if (timers.has(deletion.id)) finish(deletion);
});

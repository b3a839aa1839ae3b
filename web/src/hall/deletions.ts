import { createEventHook } from "@vueuse/core";
import { shallowReactive } from "vue";
import type { TableSummary } from "../backend/wire";
import { lastingNotices, notify } from "../ui/notices";
import { Stored } from "../ui/storage";
import { count, errorSentence } from "../ui/text";
import { removeTables } from "./tables";

export const UNDO_SECONDS = 10;

interface Deletion {
  id: string;
  title: string;
  /** When the deletion can no longer be undone, in milliseconds since 1970. */
  due: number;
}

// A browser that is killed sends nothing on its way out, so the next visit finishes these.
const stored = new Stored<Deletion[]>("deletions", []);

/** The ids of the tables that this tab is about to delete, or is deleting. The hall hides them. */
export const deleting = shallowReactive(new Set<string>());
/** It is triggered with the ids of tables that have gone, while they are still in `deleting`. */
export const deleted = createEventHook<[string[]]>();
/** The timer of each group of deletions that can still be undone. */
const timers = new Map<Deletion[], ReturnType<typeof setTimeout>>();

const describe = (group: Deletion[]) =>
  group.length > 1 ? count(group.length, "table") : `“${group[0].title}”`;
const noticeKey = (group: Deletion[]) => `deletion.${group[0].id}`;

/** Deletes or leaves tables after a few seconds, during which a notice offers Undo. */
export function deleteSoon(tables: TableSummary[]): void {
  const due = Date.now() + 1000 * UNDO_SECONDS;
  const group = tables.map(({ id, title }) => ({ id, title, due }));
  const verb = { delete: "Deleted", leave: "Left", remove: "Removed" }[
    tables.length > 1 ? "delete" : tables[0].removal
  ];
  stored.write([...stored.read(), ...group]);
  for (const { id } of group) deleting.add(id);
  timers.set(
    group,
    setTimeout(() => finish(group), 1000 * UNDO_SECONDS),
  );
  lastingNotices.set(noticeKey(group), {
    text: `${verb} ${describe(group)}.`,
    undo: () => forget(group),
    dismissed: () => finish(group),
  });
}

/** Finishes the deletions that an earlier visit left. One that is not due may still be undone in another tab. */
export function finishOverdueDeletions(): void {
  const overdue = stored.read().filter(({ id, due }) => due < Date.now() && !deleting.has(id));
  if (overdue.length) finish(overdue);
}

function withdrawUndo(group: Deletion[]): void {
  clearTimeout(timers.get(group));
  timers.delete(group);
  lastingNotices.delete(noticeKey(group));
}

function forget(group: Deletion[]): void {
  withdrawUndo(group);
  stored.write(stored.read().filter(({ id }) => !group.some((it) => it.id === id)));
  for (const { id } of group) deleting.delete(id);
}

async function finish(group: Deletion[]): Promise<void> {
  const ids = group.map(({ id }) => id);
  withdrawUndo(group);
  for (const id of ids) deleting.add(id);
  try {
    await removeTables(ids);
    await deleted.trigger(ids);
  } catch (error) {
    notify(`${describe(group)} ${group.length > 1 ? "were" : "was"} not deleted. ${errorSentence(error)}`);
  }
  forget(group);
}

// Closing the tab finishes its deletions, since the player has been told that they are done.
addEventListener("pagehide", () => {
  if (!timers.size) return;
  // After a reload it is too late for Undo, even if the reply to the request never came.
  stored.write(
    stored.read().map((deletion) => (deleting.has(deletion.id) ? { ...deletion, due: 0 } : deletion)),
  );
  for (const group of timers.keys()) finish(group);
});

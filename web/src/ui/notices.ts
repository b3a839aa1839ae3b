import { reactive, shallowReactive } from "vue";
import { errorSentence } from "./text";

const SHOWN_MS = 9000;
const NEWS_MS = 5000;

export const notices = reactive(new Set<string>());

/** Shows a failure for a few seconds. */
export function notify(text: string): void {
  if (notices.has(text)) return;
  notices.add(text);
  setTimeout(() => notices.delete(text), SHOWN_MS);
}

/** Short messages about what has happened at a table. Failures go in `notices`. */
export const news = reactive(new Set<string>());

/** Shows news of a table for a few seconds. */
export function announce(text: string): void {
  if (news.has(text)) return;
  news.add(text);
  setTimeout(() => news.delete(text), NEWS_MS);
}

export interface LastingNotice {
  text: string;
  undo?(): void;
  dismissed?(): void;
}

/** Notices that stay from page to page, until they are dismissed or their key is deleted. */
export const lastingNotices = shallowReactive(new Map<string, LastingNotice>());

/** Removes the notices that were about the previous page. */
export function clearNotices(): void {
  notices.clear();
  news.clear();
}

/** Logs an error and shows it as a notice. */
export function showError(error: unknown): void {
  console.error(error);
  notify(errorSentence(error));
}

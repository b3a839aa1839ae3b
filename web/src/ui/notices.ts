import { reactive, shallowReactive } from "vue";
import { explained } from "./words";

const SHOWN_MS = 9000;
const NEWS_MS = 5000;

export const notices = reactive(new Set<string>());

export function notify(text: string): void {
  if (notices.has(text)) return;
  notices.add(text);
  setTimeout(() => notices.delete(text), SHOWN_MS);
}

/** What has happened at a table, as opposed to what has gone wrong. */
export const news = reactive(new Set<string>());

export function announce(text: string): void {
  if (news.has(text)) return;
  news.add(text);
  setTimeout(() => news.delete(text), NEWS_MS);
}

export interface LastingNotice {
  text: string;
  /** A link that the player should copy. Until the notice is dismissed, closing the tab asks first. */
  link?: string;
  undo?(): void;
  dismissed?(): void;
}

/** These stay from page to page, until they are dismissed or their key is deleted. */
export const lastingNotices = shallowReactive(new Map<string, LastingNotice>());

/** They were about the page that has been left. */
export function clearNotices(): void {
  notices.clear();
  news.clear();
}

export function report(error: unknown): void {
  console.error(error);
  notify(explained(error));
}

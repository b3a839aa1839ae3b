import { reactive } from "vue";
import { causeOf, sentence } from "./words";

const SHOWN_MS = 9000;

export const notices = reactive(new Set<string>());

export function notify(text: string): void {
  if (notices.has(text)) return;
  notices.add(text);
  setTimeout(() => notices.delete(text), SHOWN_MS);
}

export function report(error: unknown): void {
  console.error(error);
  notify(sentence(causeOf(error)));
}

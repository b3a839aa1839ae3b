import { reactive, watch } from "vue";
import { lastingNotices } from "./notices";

const FORMAT = 1;

/** The key of the notice which says, once for each load of the page, that the browser refuses to store. */
export const REFUSAL_NOTICE = "storage";
let hasRefused = false;

// Holds what the browser would not store, so that a private window still works until it closes.
const unsaved = new Map<string, string>();

/** One value in this browser's storage. It is read afresh each time, since other tabs write too. */
export class Stored<T> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly fallback: T,
  ) {
    this.key = `tilehall.${name}`;
  }

  read(): T {
    try {
      const saved = JSON.parse(unsaved.get(this.key) ?? localStorage.getItem(this.key) ?? "{}");
      if (saved.format === FORMAT) return saved.value;
    } catch {
      // Storage is switched off, or holds something that is not ours.
    }
    return structuredClone(this.fallback);
  }

  write(value: T): void {
    const text = JSON.stringify({ format: FORMAT, value });
    try {
      localStorage.setItem(this.key, text);
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, text);
      reportRefusal();
    }
  }

  /** The browser refused the last write, so the value goes when this tab closes. */
  get isUnsaved(): boolean {
    return unsaved.has(this.key);
  }

  clear(): void {
    unsaved.delete(this.key);
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Storage is switched off, so there is nothing in it.
    }
  }
}

/** A reactive copy of a stored object, which is written back at every change. */
export function useStored<T extends object>(stored: Stored<T>): T {
  const value = reactive(stored.read()) as T;
  watch(value, () => stored.write(value));
  return value;
}

function reportRefusal(): void {
  if (hasRefused) return;
  hasRefused = true;
  lastingNotices.set(REFUSAL_NOTICE, {
    text: "This browser’s storage is full or blocked. Personal bests, settings and unsent moves are lost when this tab closes.",
  });
}

import { type Ref, ref, watch } from "vue";
import { lastingNotices } from "./notices";

const FORMAT = 1;
const PREFIX = "tilehall.";

let hasRefused = false;

// This holds what the browser would not store, so that a private window still works until it closes.
const unsaved = new Map<string, string>();

/**
 * One value in `localStorage`. It is read afresh each time, since other tabs write too.
 *
 * VueUse's `useStorage` would lose data here. It keeps a copy and writes it a tick later, so a write during
 * `pagehide` could be missed, and one tab could overwrite the moves that another has just added.
 */
export class Stored<T> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly fallback: T,
  ) {
    this.key = PREFIX + name;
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

  /** Whether the browser refused the last write, so that the value is lost when this tab closes. */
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

/** What follows `start` in the name of each stored value that begins with it. */
export function storedNames(start = ""): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is switched off, so there is nothing in it.
  }
  return [...keys]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}

/** A ref that starts as the stored value, and is written back at every change, however deep. */
export function useStored<T>(stored: Stored<T>): Ref<T> {
  const value = ref(stored.read()) as Ref<T>;
  watch(value, (now) => stored.write(now), { deep: true });
  return value;
}

function reportRefusal(): void {
  if (hasRefused) return;
  hasRefused = true;
  lastingNotices.set("storage", {
    text: "This browser’s storage is full or blocked. Your games are safe, but settings and unsent moves are lost when this tab closes.",
  });
}

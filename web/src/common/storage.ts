const FORMAT = 1;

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
    }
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

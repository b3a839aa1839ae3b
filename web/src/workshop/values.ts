// A draft is never changed in place. Undo then keeps old drafts cheaply, and an unchanged part keeps its identity.

export type Step = string | number;
/** The keys and list indices that lead from the top of a pack to one value. */
export type Path = readonly Step[];
export type Values = Record<string, unknown>;

export const isValues = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A key can be any word, such as `constructor`, so inherited properties do not count. */
export function entryOf<T>(values: Record<string, T> | undefined, key: Step): T | undefined {
  return values && Object.hasOwn(values, key) ? values[key] : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((parent, step) => entryOf(parent as Values | undefined, step), root);
}

/** A copy with the value at that path replaced. With `undefined`, the key or list entry is removed. */
export function withValue<T>(root: T, [step, ...rest]: Path, value: unknown): T {
  if (step === undefined) return value as T;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (Array.isArray(root))
    return root.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner])) as T;
  if (inner !== undefined) return { ...root, [step]: inner };
  return Object.fromEntries(Object.entries(root ?? {}).filter(([key]) => key !== step)) as T;
}

/** A copy in which one key has a new name, and the same place in the order. */
export function withKeyRenamed<T>(values: Record<string, T>, from: string, to: string): Record<string, T> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key === from ? to : key, value]));
}

/** The first of `name(1)`, `name(2)` and so on that is not taken. */
export function unusedName(name: (number: number) => string, taken: Iterable<string>): string {
  const names = new Set(taken);
  let number = 1;
  while (names.has(name(number))) number++;
  return name(number);
}

export const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * The key for a name that the user chose. A browser moves keys that are numbers to the front, which could change a
 * pack's meaning. A leading space stops that, and Python strips it.
 */
export const keyFor = (name: string) => (/^\d+$/.test(name) ? ` ${name}` : name);
export const nameOf = (step: Step | undefined) => String(step).trim();
export const isSameStep = (a: Step | undefined, b: Step | undefined) => nameOf(a) === nameOf(b);

/** A number with its noun, such as "1 move" or "1,200 moves". */
export function count(n: number, thing: string): string {
  return `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;
}

/** Joins phrases with commas and "and". */
export function list(things: string[]): string {
  return new Intl.ListFormat("en-GB").format(things);
}

/** Formats milliseconds as m:ss, or h:mm:ss. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [h, m, s] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const two = (n: number) => String(n).padStart(2, "0");
  return h ? `${h}:${two(m)}:${two(s)}` : `${m}:${two(s)}`;
}

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A phrase such as "3 hours ago", for a time in seconds since 1970. */
export function ago(seconds: number): string {
  const elapsed = Date.now() / 1000 - seconds;
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return unit ? `${count(Math.floor(elapsed / unit[1]), unit[0])} ago` : "just now";
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Turns a clause into a sentence. The server writes its errors as clauses. */
export function sentence(clause: string): string {
  return capitalised(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

export const errorSentence = (error: unknown) => sentence(errorMessage(error));

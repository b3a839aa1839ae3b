export function count(n: number, thing: string): string {
  return `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;
}

export function list(things: string[]): string {
  return new Intl.ListFormat("en-GB").format(things);
}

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

export function ago(seconds: number): string {
  const gone = Date.now() / 1000 - seconds;
  const unit = UNITS.find(([, length]) => gone >= length);
  return unit ? `${count(Math.floor(gone / unit[1]), unit[0])} ago` : "just now";
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The server words causes as clauses, so that commands can prefix them. */
export function sentence(clause: string): string {
  return capitalised(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

export const explained = (error: unknown) => sentence(causeOf(error));

// The first match counts, because most browsers also name the ones that they descend from.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** A few words that tell this device from a player's others, such as "Firefox on Linux". */
export function deviceLabel(agent = navigator.userAgent): string {
  const find = (names: Record<string, RegExp>) => Object.keys(names).find((name) => names[name].test(agent));
  return [find(BROWSERS) ?? "A browser", find(SYSTEMS)].filter(Boolean).join(" on ");
}

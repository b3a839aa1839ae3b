const NEUTRAL = "#c9ad82";
const SHIPPED = new Map([
  ["wardens", "#8497ff"],
  ["embers", "#ff7a55"],
  ["veil", "#4fdcb0"],
  ["foundry", "#eab545"],
  ["barrow", "#d27ae0"],
  ["frost", "#9be6f5"],
]);

/** The colour of a faction's cards. A pack's faction gets a hue from its id. */
export function tintOf(faction: string | null): string {
  if (faction === null) return NEUTRAL;
  const hue = [...faction].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return SHIPPED.get(faction) ?? `hsl(${hue} 75% 72%)`;
}

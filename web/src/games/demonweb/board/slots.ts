export type Slots = (string | null)[];

/**
 * The colour on each of a location's spaces. The rules only count troops, so troops keep their spaces from
 * `before`.
 */
export function assignSlots(troops: Record<string, number>, size: number, before: Slots = []): Slots {
  const left = { ...troops };
  const slots = Array.from({ length: size }, (_, at) => {
    const colour = before[at];
    return colour && left[colour]-- > 0 ? colour : null;
  });
  // Spaces that were just emptied are filled first, so a supplanting troop replaces its victim.
  const free = slots
    .flatMap((colour, at) => (colour ? [] : [at]))
    .sort((a, b) => Number(!before[a]) - Number(!before[b]));
  for (const colour of Object.keys(left).reverse()) {
    for (const at of free.splice(0, Math.max(0, left[colour]))) slots[at] = colour;
  }
  return slots;
}

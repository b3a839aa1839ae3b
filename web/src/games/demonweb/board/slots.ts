export type Slots = (string | null)[];

/** Which colour stands on each of a location's spaces. The rules only count troops, so those that stay keep theirs. */
export function seated(troops: Record<string, number>, size: number, before: Slots = []): Slots {
  const left = { ...troops };
  const slots = Array.from({ length: size }, (_, at) => {
    const colour = before[at];
    return colour && left[colour]-- > 0 ? colour : null;
  });
  // A supplanter takes the very space that it emptied.
  const free = slots
    .flatMap((colour, at) => (colour ? [] : [at]))
    .sort((a, b) => Number(!before[a]) - Number(!before[b]));
  for (const colour of Object.keys(left).reverse()) {
    for (const at of free.splice(0, Math.max(0, left[colour]))) slots[at] = colour;
  }
  return slots;
}

export const RING = "M-12.5 0a12.5 12.5 0 1 0 25 0a12.5 12.5 0 1 0-25 0";

/** A gun sight. Its ticks point outwards at a slant, so they cover neither the piece nor its neighbours. */
export const SIGHT = `${RING}M-9-9l-3-3M9-9l3-3M9 9l3 3M-9 9l-3 3`;

export const RING = "M-12.5 0a12.5 12.5 0 1 0 25 0a12.5 12.5 0 1 0-25 0";

/** Its ticks are outside and aslant, so they cover neither the piece nor those beside it. */
export const SIGHT = `${RING}M-9-9l-3-3M9-9l3-3M9 9l3 3M-9 9l-3 3`;

/** Crossed swords, as a path that goes on from their middle. A plain cross would read as "forbidden". */
export const SWORDS = "m-12-12 24 24m0-24-24 24m22-10-8 8m-12-8 8 8";

export interface Stack {
  key: string;
  card: string;
  /** Left out for a single card. */
  copies?: number;
}

/** Twins lie on top of each other. */
export function stacked(cards: readonly string[]): Stack[] {
  return [...new Set(cards)].map((card) => {
    const copies = cards.filter((other) => other === card).length;
    return { key: card, card, copies: copies > 1 ? copies : undefined };
  });
}

/** Twins lie side by side, with keys that hold still as others come and go. */
export function spread(cards: readonly string[]): Stack[] {
  return cards.map((card, at) => ({ key: `${card} ${at - cards.indexOf(card)}`, card }));
}

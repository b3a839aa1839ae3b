export interface Stack {
  key: string;
  card: string;
  /** How many copies the stack has, if more than one. */
  copies?: number;
}

/** One stack for each distinct card. */
export function stacked(cards: readonly string[]): Stack[] {
  return [...new Set(cards)].map((card) => {
    const copies = cards.filter((other) => other === card).length;
    return { key: card, card, copies: copies > 1 ? copies : undefined };
  });
}

/** One stack for each copy. The keys stay the same as other cards come and go. */
export function spread(cards: readonly string[]): Stack[] {
  return cards.map((card, at) => ({ key: `${card} ${at - cards.indexOf(card)}`, card }));
}

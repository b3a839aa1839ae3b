import { computed } from "vue";
import type { CardFace } from "../../../../backend/wire";
import { useAnswer } from "../../../../workshop/answers";
import { type Card, useDemonwebWorkshop } from "../pack";
import type { Pile } from "./piles";

/** The faces of a pile's cards. Only a card that has changed is sent, and its last face stays meanwhile. */
export function useFaces(pile: () => Pile) {
  const { ask } = useDemonwebWorkshop();
  const known = new WeakMap<Card, CardFace>();

  const { answer, failure } = useAnswer(pile, async ({ cards, forSale }) => {
    const unknown = cards.filter((card) => !known.has(card));
    const faces = unknown.length ? await ask<CardFace[]>("faces", { cards: unknown, forSale }) : [];
    for (const [at, card] of unknown.entries()) known.set(card, faces[at]);
    return cards.map((card) => known.get(card));
  });

  const faces = computed(() => {
    const last = answer.value;
    const { cards } = pile();
    return cards.map((card, at) => known.get(card) ?? (last?.length === cards.length ? last[at] : undefined));
  });
  return { faces, failure };
}

import type { SkirmishCard } from "../../../backend/wire";
import { type Catalogue, isCollectible } from "../catalogue";

/** The groups of the mana curve and of the cost filter. The first and the last take in the costs beyond them. */
export const COSTS = ["0–1", "2", "3", "4", "5", "6", "7+"];

export const costGroup = ({ cost }: SkirmishCard) => COSTS[Math.min(Math.max(cost, 1), COSTS.length) - 1];

/** A filter that is "" lets every card through. */
export const NO_FILTERS = { search: "", source: "", type: "", cost: "", term: "" };

export type Filters = typeof NO_FILTERS;

/** The keys of the terms that the card has or mentions. */
export const termsOf = ({ marks, terms }: SkirmishCard) =>
  [...marks, ...terms].map((mark) => mark.split(" ")[0]);

/** The cards on offer to a deck of the faction. Its own come before the neutral ones. */
export function poolOf({ all }: Catalogue, faction: string): SkirmishCard[] {
  return [faction, null].flatMap((id) =>
    all.cards.filter((card) => card.faction === id && isCollectible(card)),
  );
}

// Keyboards type a plain apostrophe, and often leave out accents.
const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

export function passes(card: SkirmishCard, { search, source, type, cost, term }: Filters): boolean {
  const words = plain(`${card.name} ${card.tribe} ${card.text}`);
  return (
    plain(search)
      .split(/\s+/)
      .every((word) => words.includes(word)) &&
    (!source || (source === "neutral") === (card.faction === null)) &&
    (!type || card.type === type) &&
    (!cost || costGroup(card) === cost) &&
    (!term || termsOf(card).includes(term))
  );
}

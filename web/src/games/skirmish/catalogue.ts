import type { SkirmishCatalogue, SkirmishTerm } from "../../backend/wire";

/** A pack's ids can be any word, such as `constructor`, so these objects inherit nothing. */
function byId<T extends { id: string }>(things: T[]): Record<string, T> {
  return Object.assign(Object.create(null), Object.fromEntries(things.map((thing) => [thing.id, thing])));
}

/** The cards, factions and terms of a pack or a match, ready to be looked up. */
export function indexCatalogue(all: SkirmishCatalogue) {
  return {
    all,
    cards: byId(all.cards),
    factions: byId(all.factions),
    /** The name, meaning and icon of a mark such as `sneak 2`, with its number in the words. */
    termOf(mark: string): SkirmishTerm {
      const [key, number = ""] = mark.split(" ");
      const term = all.terms[key];
      return { ...term, name: `${term.name} ${number}`.trim(), meaning: term.meaning.replace("{}", number || "N") };
    },
  };
}

export type Catalogue = ReturnType<typeof indexCatalogue>;

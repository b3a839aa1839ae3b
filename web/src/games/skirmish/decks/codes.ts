import { backend } from "../../../backend";
import type { SkirmishDeckReport } from "../../../backend/wire";
import { type Catalogue, type Copies, isCollectible } from "../catalogue";

export interface Deck {
  faction: string;
  cards: Copies;
}

// The server limits how often a tool is called, so no question is asked twice.
const answers = new WeakMap<object, Map<string, Promise<SkirmishDeckReport>>>();

function ask({ all }: Catalogue, question: object): Promise<SkirmishDeckReport> {
  const known = answers.get(all) ?? new Map<string, Promise<SkirmishDeckReport>>();
  answers.set(all, known);
  const key = JSON.stringify(question);
  let answer = known.get(key);
  if (!answer) {
    const among = {
      factions: all.factions.map(({ id }) => id),
      cards: all.cards.filter(isCollectible).map(({ id, name, faction }) => ({ id, name, faction })),
    };
    answer = backend.runTool<SkirmishDeckReport>("skirmish-deck", { ...question, among });
    known.set(key, answer);
    answer.catch(() => known.delete(key));
  }
  return answer;
}

/** The deck of a code, or of a link that holds one. It rejects with the cause unless the whole deck is good. */
export async function readCode(catalogue: Catalogue, text: string): Promise<Deck & { code: string }> {
  const { faction, cards, code } = await ask(catalogue, { code: text });
  return { faction, cards, code: code ?? text };
}

/** The deck's code, or else its faults. */
export const checkDeck = (catalogue: Catalogue, { faction, cards }: Deck) =>
  ask(catalogue, { deck: { faction, cards } });

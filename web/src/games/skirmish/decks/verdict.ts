import { useTimeoutFn } from "@vueuse/core";
import { computed, type Ref, shallowRef, watch } from "vue";
import { errorSentence, sentence } from "../../../ui/text";
import type { Catalogue } from "../catalogue";
import { checkDeck } from "./codes";
import { type SavedDeck, savedDecks, shortfallOf } from "./savedDecks";

const PAUSE_MS = 250;

const listOf = (deck: SavedDeck) => JSON.stringify([deck.faction, deck.cards]);

/** Has the server check the deck whenever it looks complete, and stores the code that it is given. */
export function useVerdict(deck: Readonly<Ref<SavedDeck>>, catalogue: () => Catalogue) {
  const { edit } = savedDecks;
  const list = computed(() => listOf(deck.value));
  const last = shallowRef({ list: "", faults: [] as string[] });

  async function check(): Promise<void> {
    const [asked, askedList] = [deck.value, list.value];
    if (shortfallOf(catalogue(), asked)) return;
    try {
      const { code, faults } = await checkDeck(catalogue(), asked);
      // The deck may have changed meanwhile, here or in another tab.
      edit(asked.id, (now) => (listOf(now) === askedList ? { code } : {}));
      last.value = { list: askedList, faults: faults.map(sentence) };
    } catch (error) {
      last.value = { list: askedList, faults: [errorSentence(error)] };
    }
  }

  const { start } = useTimeoutFn(check, PAUSE_MS);
  watch([list, catalogue], () => start());

  return { faults: computed(() => (last.value.list === list.value ? last.value.faults : [])), check };
}

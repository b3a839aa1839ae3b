import { computed, ref, shallowRef, watch } from "vue";
import { backend } from "../backend";
import type { BalanceChoices } from "../backend/wire";
import { errorSentence } from "../ui/text";
import type { Study } from "./run";

export interface Picks {
  decks: string[];
  map: string;
  bot: string;
  games: number;
  seatsOnly: boolean;
}

// Typing in the workshop changes the pack at every key.
const PAUSE_MS = 400;

function suggested({ decks, maps, chosenMap }: BalanceChoices) {
  return { decks: decks.filter((it) => it.chosen).map((it) => it.id), map: maps[chosenMap]?.name ?? "" };
}

/** What the pack offers, what the user has picked of it, and the study that follows. */
export function useBalanceChoices(source: () => Omit<Study, "settings"> & { highlight: string[] }) {
  const offered = shallowRef<BalanceChoices | null>(null);
  const loading = ref(true);
  const failure = ref("");
  const attempts = ref(0);
  const picks = ref<Picks>({ decks: [], map: "", bot: "normal", games: 200, seatsOnly: false });

  /** The user's own picks stay, unless the suggestion has changed or they are no longer offered. */
  function adopt(next: BalanceChoices): void {
    const [before, now] = [offered.value && suggested(offered.value), suggested(next)];
    const { decks, map } = picks.value;
    const decksStay = decks.every((id) => next.decks.some((it) => it.id === id));
    if (!decksStay || String(before?.decks) !== String(now.decks)) picks.value.decks = now.decks;
    if (!next.maps.some((it) => it.name === map) || before?.map !== now.map) picks.value.map = now.map;
    offered.value = next;
  }

  watch(
    [() => source().game, () => source().pack, () => JSON.stringify(source().highlight), attempts],
    (_now, _before, onCleanup) => {
      let current = true;
      async function load(): Promise<void> {
        const reply = await backend.runTool<BalanceChoices>("balance-choices", source()).catch(errorSentence);
        if (!current) return;
        if (typeof reply === "string") failure.value = reply;
        else adopt(reply);
        loading.value = false;
      }
      const timer = setTimeout(load, offered.value || failure.value ? PAUSE_MS : 0);
      loading.value = true;
      failure.value = "";
      onCleanup(() => {
        current = false;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );

  const study = computed((): Study => {
    const { game, pack } = source();
    const { map, bot, seatsOnly } = picks.value;
    const decks = offered.value?.decks.map((it) => it.id).filter((id) => picks.value.decks.includes(id));
    if (game === "skirmish") return { game, pack, settings: { decks, bot } };
    const onMap = offered.value?.maps.find((it) => it.name === map)?.settings;
    return { game, pack, settings: { halfDecks: decks, ...onMap, bot, seatsOnly } };
  });

  return { offered, loading, failure, picks, study, retry: () => attempts.value++ };
}

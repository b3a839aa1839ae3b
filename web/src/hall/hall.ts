import { type InjectionKey, inject, provide, ref, shallowRef, watch } from "vue";
import { backend } from "../backend";
import type { GameInfo, TableSummary } from "../backend/wire";
import { inHallOrder } from "../games/registry";
import { myId } from "../player/me";
import { useOpponents } from "../player/opponents";
import { announce, showError } from "../ui/notices";
import { count, errorSentence } from "../ui/text";
import { useMyTables } from "./myTables";
import { createSelection } from "./selection";

function createHall() {
  /** It is empty until the tables have been asked for too, so that the page does not jump. */
  const games = shallowRef<GameInfo[]>([]);
  const failure = ref("");
  const tables = useMyTables();
  const selection = createSelection();
  const { opponents, load: loadOpponents } = useOpponents("moves");
  /** The tables that the player is being asked about. */
  const toDelete = shallowRef<TableSummary[]>([]);

  async function load(): Promise<void> {
    const [info, ...rest] = await Promise.allSettled([backend.hallInfo(), tables.load(), loadOpponents()]);
    if (info.status === "fulfilled") games.value = inHallOrder(info.value.games);
    const failed = [info, ...rest].find((result) => result.status === "rejected");
    failure.value = failed ? errorSentence(failed.reason) : "";
  }

  async function hide(chosen: TableSummary[], hidden: boolean): Promise<void> {
    [selection.isOn.value, toDelete.value] = [false, []];
    const ids = chosen.map(({ id }) => id);
    try {
      await backend.hideTables(ids, hidden);
      await tables.reload();
      if (hidden) announce(`Hid ${count(ids.length, "table")}. The filter “Hidden” finds them again.`);
    } catch (error) {
      showError(error);
    }
  }

  watch(myId, loadOpponents);
  return { ...tables, games, failure, opponents, selection, toDelete, load, hide };
}

type Hall = ReturnType<typeof createHall>;

const HALL: InjectionKey<Hall> = Symbol("hall");

/** Creates what the front page's parts share, for `useHall` in the components below. */
export function provideHall(): Hall {
  const hall = createHall();
  provide(HALL, hall);
  return hall;
}

export const useHall = () => inject(HALL) as Hall;

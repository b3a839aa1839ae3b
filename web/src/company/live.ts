import { computed, type InjectionKey, inject, provide, ref } from "vue";
import type { Connection } from "../table/connection";
import { providePlayers } from "./company";

function newLiveTable(connection: Connection) {
  return {
    connection,
    players: computed(() => connection.company.value?.players ?? []),
    panelOpen: ref(false),
  };
}

/** A table on this server, and the people at it. */
export type LiveTable = ReturnType<typeof newLiveTable>;

const LIVE: InjectionKey<LiveTable> = Symbol("live table");

export function provideLiveTable(connection: Connection): LiveTable {
  const table = newLiveTable(connection);
  provide(LIVE, table);
  providePlayers(table.players);
  return table;
}

/** Null in a replay. */
export const useLiveTable = () => inject(LIVE, null);

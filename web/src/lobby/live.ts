import { computed, type InjectionKey, inject, provide, ref } from "vue";
import type { BotRequest, NewInvite, NewName, PlayerList, Rematch } from "../backend/wire";
import type { Connection } from "../table/connection";
import { askAsSeat } from "../table/requests";
import { providePlayers } from "./company";
import { rememberName } from "./name";
import { holdRematch } from "./rematches";

function newLiveTable(connection: Connection) {
  const { id, held, keyring, company } = connection;
  const players = computed(() => company.value?.players ?? []);
  const over = computed(() => !!connection.standing.value?.state.outcome);
  const openSeats = computed(() =>
    over.value ? [] : players.value.flatMap(({ open }, seat) => (open ? [seat] : [])),
  );
  /** This screen's seats that are still played by people, each of which has a vote. */
  const voters = computed(() =>
    held.value.filter(
      (seat) => players.value[seat] && !players.value[seat].bot && !players.value[seat].resigned,
    ),
  );
  const peeking = ref(false);

  const ask = async <T>(seat: number, method: string, path: string, body?: unknown): Promise<T> =>
    (await askAsSeat(id, keyring.tokenFor(seat) ?? "", method, path, body)).json();
  const speakerFor = (seat: number) =>
    held.value.includes(seat) ? seat : (voters.value[0] ?? held.value[0]);

  return {
    connection,
    id,
    held,
    company,
    players,
    over,
    openSeats,
    voters,
    /** Somebody on another screen plays here, or is expected to. */
    withOthers: computed(() => players.value.some(({ bot }, seat) => !bot && !held.value.includes(seat))),
    peeking,
    inLobby: computed(() => openSeats.value.length > 0 && held.value.length > 0 && !peeking.value),
    panelOpen: ref(false),

    invite: async (seat: number) =>
      (await ask<NewInvite>(speakerFor(seat), "POST", `/seats/${seat}/invite`)).invite,
    cancelInvite: (seat: number) => ask(speakerFor(seat), "DELETE", `/seats/${seat}/invite`),
    resign: (seat: number) => ask(seat, "POST", "/resign"),
    suggest: (seat: number) => ask(seat, "POST", "/suggestion"),
    /** Clears the votes for a bot, or takes one's own seat back from it. */
    refuseBot: (seat: number) => ask(speakerFor(seat), "DELETE", `/seats/${seat}/bot`),

    async agreeToBot(seat: number, level?: string): Promise<void> {
      // The seat's own vote goes first, since nobody may ask for a connected player who has not.
      for (const voter of new Set([speakerFor(seat), ...voters.value])) {
        const now = await ask<PlayerList>(voter, "PUT", `/seats/${seat}/bot`, { level } satisfies BotRequest);
        if (now.players[seat].bot) return;
      }
    },

    async rename(seat: number, name: string): Promise<void> {
      await ask(seat, "PUT", "/name", { name } satisfies NewName);
      if (seat === held.value[0]) rememberName(name);
    },

    /** Starts the rematch, or joins the one that is waiting, and returns its route. */
    async rematch(): Promise<string> {
      const next = await ask<Rematch>(held.value[0], "POST", "/rematch");
      holdRematch(id, next.id, keyring.tokens);
      return `/table/${next.id}`;
    },
  };
}

/** A table on this server, the people at it, and what they can ask of each other. */
export type LiveTable = ReturnType<typeof newLiveTable>;

const LIVE: InjectionKey<LiveTable> = Symbol("live table");

export function provideLiveTable(connection: Connection): LiveTable {
  const table = newLiveTable(connection);
  provide(LIVE, table);
  providePlayers(table.players);
  return table;
}

/** Null in a replay. */
export const useLiveTableIfAny = () => inject(LIVE, null);

export const useLiveTable = () => inject(LIVE) as LiveTable;

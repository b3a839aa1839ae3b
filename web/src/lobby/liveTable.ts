import { computed, type InjectionKey, inject, provide, ref } from "vue";
import { backend } from "../backend";
import type { Connection } from "../table/connection";
import { rememberName } from "./playerName";
import { providePlayers } from "./players";
import { useStanding } from "./standing";

function createLiveTable(connection: Connection) {
  const { id, localSeats, playerList } = connection;
  const players = computed(() => playerList.value?.players ?? []);
  const over = computed(() => !!connection.localState.value?.state.outcome);
  /** The seats that wait for somebody, whether by a link or an offer. */
  const openSeats = computed(() =>
    over.value
      ? []
      : players.value.flatMap(({ open, offered, bot }, seat) => (open || (offered && !bot) ? [seat] : [])),
  );
  /** This screen's seats that are still played by people, each of which has a vote. */
  const voters = computed(() =>
    localSeats.value.filter(
      (seat) => players.value[seat] && !players.value[seat].bot && !players.value[seat].resigned,
    ),
  );
  const previewingTable = ref(false);
  /** Whether this screen's player has still to accept their seat. */
  const onOffer = computed(
    () => !over.value && localSeats.value.some((seat) => players.value[seat]?.offered),
  );
  const showsScore = () =>
    (over.value || onOffer.value) && localSeats.value.length > 0 && players.value.length > 1;

  const actor = (seat: number) => ({ id, seat });
  /** The local seat that makes a call about `seat`: that seat itself if it is local, or else a voter. */
  const actingSeatFor = (seat: number) =>
    localSeats.value.includes(seat) ? seat : (voters.value[0] ?? localSeats.value[0]);

  return {
    connection,
    id,
    localSeats,
    playerList,
    players,
    over,
    openSeats,
    voters,
    onOffer,
    ...useStanding(id, showsScore),
    /** Whether somebody on another screen plays here, or is invited to. */
    withOthers: computed(() =>
      players.value.some(({ bot }, seat) => !bot && !localSeats.value.includes(seat)),
    ),
    previewingTable,
    inLobby: computed(
      () => openSeats.value.length > 0 && localSeats.value.length > 0 && !previewingTable.value,
    ),
    panelOpen: ref(false),

    invite: async (seat: number) => (await backend.createInvite(actor(actingSeatFor(seat)), seat)).invite,
    cancelInvite: (seat: number) => backend.cancelInvite(actor(actingSeatFor(seat)), seat),
    offer: (seat: number, player: string) => backend.offerSeat(actor(actingSeatFor(seat)), seat, player),
    resign: (seat: number) => backend.resign(actor(seat)),
    suggest: (seat: number) => backend.requestSuggestion(actor(seat)),
    refuseBot: (seat: number) => backend.refuseBot(actor(actingSeatFor(seat)), seat),

    async agreeToBot(seat: number, level?: string): Promise<void> {
      // The seat's own vote goes first, since nobody may ask for a connected player who has not.
      for (const voter of new Set([actingSeatFor(seat), ...voters.value])) {
        const now = await backend.voteForBot(actor(voter), seat, level);
        if (now.players[seat].bot) return;
      }
    },

    async rename(seat: number, name: string): Promise<void> {
      await backend.rename(actor(seat), name);
      if (seat === localSeats.value[0]) rememberName(name);
    },
  };
}

/** A connected table's players, and the calls that this screen can make about them. */
export type LiveTable = ReturnType<typeof createLiveTable>;

const LIVE: InjectionKey<LiveTable> = Symbol("live table");

/** Creates the live table, for `useLiveTable` and `usePlayers` in the components below. */
export function provideLiveTable(connection: Connection): LiveTable {
  const table = createLiveTable(connection);
  provide(LIVE, table);
  providePlayers(table.players);
  return table;
}

/** The live table, or null in a replay. */
export const useLiveTableIfAny = () => inject(LIVE, null);

export const useLiveTable = () => inject(LIVE) as LiveTable;

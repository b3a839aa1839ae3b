import { type InjectionKey, inject, provide, type Ref, shallowRef } from "vue";
import type { PlayerInfo } from "../backend/wire";

type Players = Readonly<Ref<PlayerInfo[]>>;

const PLAYERS: InjectionKey<Players> = Symbol("players");

export function providePlayers(players: Players): void {
  provide(PLAYERS, players);
}

/** The player in each seat of the table that is shown. */
export function usePlayers(): Players {
  return inject(PLAYERS, () => shallowRef([]), true);
}

/** A seat that has no live table behind it, as in a replay or a lesson. */
export function plainPlayer(title: string): PlayerInfo {
  return {
    title,
    name: null,
    open: false,
    bot: null,
    standIn: false,
    fallback: null,
    resigned: false,
    connected: false,
    agreed: [],
    awaited: [],
    mayAsk: [],
    proposed: null,
    offered: false,
    invited: false,
    vacated: null,
    stoodIn: null,
    standInMoves: 0,
    credited: true,
  };
}

/** What to call a seat's player in a sentence. */
export function nameOf({ name, title }: PlayerInfo): string {
  return name ?? title;
}

/** Whether the seat was set up as a bot. A bot that stands in for a person does not count. */
export function isBot({ bot, standIn }: PlayerInfo): boolean {
  return bot !== null && !standIn;
}

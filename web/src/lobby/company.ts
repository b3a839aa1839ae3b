import { type InjectionKey, inject, provide, type Ref, shallowRef } from "vue";
import type { PlayerInfo } from "../backend/wire";

type Players = Readonly<Ref<PlayerInfo[]>>;

const PLAYERS: InjectionKey<Players> = Symbol("players");

export function providePlayers(players: Players): void {
  provide(PLAYERS, players);
}

/** Who plays each seat of the table on show. */
export function usePlayers(): Players {
  return inject(PLAYERS, () => shallowRef([]), true);
}

/** What to call a seat's player in a sentence. */
export function nameOf({ name, title }: PlayerInfo): string {
  return name ?? title;
}

/** A bot that was dealt in, rather than one that stands in for somebody. */
export function isBot({ bot, standIn }: PlayerInfo): boolean {
  return bot !== null && !standIn;
}

// Which lessons and puzzles the player has done, which bots they have beaten, and how far an attempt has got.
import type { ExerciseInfo } from "../backend/wire";
import { nextUndone } from "../hall/nextUndone";
import { PlayerItems } from "../player/items";
import { Stored } from "../ui/storage";

export type ExerciseKind = "lesson" | "puzzle";
const RESULTS = ["done", "hinted"] as const;
export type ExerciseResult = (typeof RESULTS)[number];

// Each result is an item of its own and the better one holds, so no device can take one away.
const results = new PlayerItems<true>("exercises");

export const resultOf = (game: string, id: string) =>
  RESULTS.find((result) => results.all.value.has(`${game}.${id}.${result}`));

export function recordResult(game: string, id: string, result: ExerciseResult): void {
  if (!["done", result].includes(resultOf(game, id) ?? "")) results.set(`${game}.${id}.${result}`, true);
}

export const hasBeaten = (game: string, level: string) => Boolean(resultOf(game, `bot.${level}`));

export const recordBeaten = (game: string, level: string) => recordResult(game, `bot.${level}`, "done");

export const countDone = (game: string, listed: ExerciseInfo[]) =>
  listed.filter(({ id }) => resultOf(game, id)).length;

export const nextToDo = <T extends ExerciseInfo>(game: string, listed: T[], after?: number) =>
  nextUndone(listed, ({ id }) => resultOf(game, id), after);

/** What this browser has played of one that is not finished, and how many hints it has asked for. */
export const savedAttempt = (game: string, id: string) =>
  new Stored(`attempt.${game}.${id}`, { actions: [] as string[], hints: 0 });

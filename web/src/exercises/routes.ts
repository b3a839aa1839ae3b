import { gameClients } from "../games/registry";

/** With no id, it leads to the lesson that the player has got to. */
export const lessonRoute = (game: string, id = "") => `/learn/${game}${id && `/${id}`}`;

/** With no id, it leads to the list. */
export const puzzleRoute = (game: string, id = "") => `/${game}/puzzles${id && `/${id}`}`;

/** A game against a bot, such as the one that follows the lessons. */
export const botGameRoute = (game: string, level = "easy") => ({
  path: `/start/${game}`,
  query: { seats: `me,bot:${level}`, ...gameClients.get(game)?.botGame },
});

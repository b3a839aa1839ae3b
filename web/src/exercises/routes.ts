import { gameClients } from "../games/registry";

/** With no id, it leads to the lesson that the player has got to. */
export const lessonRoute = (game: string, id = "") => `/learn/${game}${id && `/${id}`}`;

/** With no id, it leads to the list. */
export const puzzleRoute = (game: string, id = "") => `/${game}/puzzles${id && `/${id}`}`;

/** The real game that follows the lessons. */
export const firstGameRoute = (game: string) => ({
  path: `/start/${game}`,
  query: { seats: "me,bot:easy", ...gameClients.get(game)?.firstGame },
});

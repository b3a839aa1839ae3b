import type { RouteLocationRaw } from "vue-router";
import type { UnscrambleDisplay } from "../../wire";

/** The route that makes a new table with this one's picture and starting position. */
export function sameStart({ picture, code, scramble, width, height }: UnscrambleDisplay): RouteLocationRaw {
  const start = scramble === "lesson" ? { scramble, size: `${width}x${height}` } : { position: code };
  return { path: "/start/unscramble", query: { picture: picture ?? undefined, ...start } };
}

import type { EventJson } from "../backend/wire";

/** The line of the log that tells everyone that a seat asked for a suggestion. */
export const isAsking = (event?: EventJson) => event?.kind === "suggestion";

import type { EventJson } from "../backend/wire";

/** Whether the event says that a seat asked for a suggestion. */
export const isSuggestionEvent = (event?: EventJson) => event?.kind === "suggestion";

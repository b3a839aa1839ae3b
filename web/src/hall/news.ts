import type { RouteLocationNormalizedLoaded } from "vue-router";
import { backend } from "../backend";
import type { PlayerTables, TableSummary } from "../backend/wire";
import { onPlayerChange } from "../player/me";
import { announce } from "../ui/notices";
import { oneAtATime } from "../ui/oneAtATime";
import { offerText, standInsOf } from "./tableCaption";

/** The news that this tab has shown and that still holds, each as a table's id and a text. */
let shown = new Set<string>();

function newsOf(table: TableSummary): string {
  if (table.offer === "received") return `${offerText(table)}. It is in your hall.`;
  const own = table.standIns.filter(({ name }) => name === null);
  return own.length ? `${table.title}: ${standInsOf({ ...table, standIns: own })}` : "";
}

/** Notes the news in the player's lists, and returns what this tab has not shown yet. */
export function takeNews({ offers, turns }: PlayerTables): { id: string; text: string }[] {
  const all = [...offers, ...turns]
    .map((table) => ({ id: table.id, text: newsOf(table) }))
    .filter(({ text }) => text);
  const before = shown;
  shown = new Set(all.map(({ id, text }) => id + text));
  return all.filter(({ id, text }) => !before.has(id + text));
}

/** Tells a player who is not in the hall of an offer, or of a bot that has taken their seat. */
export function announceHallNews(route: RouteLocationNormalizedLoaded): void {
  const check = oneAtATime(async () => {
    // A failure is not shown, since the news is in the hall too.
    const tables = route.path === "/" ? null : await backend.myTables({}).catch(() => null);
    if (!tables || route.path === "/") return;
    for (const { id, text } of takeNews(tables)) if (id !== route.params.id) announce(text);
  });
  onPlayerChange(["seats"], check);
}

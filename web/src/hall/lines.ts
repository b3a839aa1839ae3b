import type { TableSummary } from "../backend/wire";
import { timeAt } from "../table/progress";
import { ago, count, duration, list } from "../ui/words";

export const RESULTS = { won: "Won", lost: "Lost", drawn: "Drawn" };

function scoreOf(table: TableSummary): string {
  const { id, moves, over, clock, helped } = table;
  const time = moves ? ` in ${duration(over ? clock : timeAt(id, table))}` : "";
  return `${count(moves, "move")}${time}${helped ? ", with help" : ""}`;
}

/** What tells one table from another in the hall: for a puzzle its picture, and otherwise the company. */
export function linesOf(table: TableSummary, game: string): [title: string, ...details: string[]] {
  const { title, seats, others, bots, updated } = table;
  if (seats === 1) return [title, scoreOf(table), ago(updated)];
  const levels = list([...new Set(bots)]);
  const machines = bots.length > 1 ? `${bots.length} ${levels} bots` : bots.length ? `the ${levels} bot` : "";
  const company = list(
    [...others.map((name) => name.replace(/^A guest$/, "a guest")), machines].filter(Boolean),
  );
  const alone = table.openSeats ? title : `${seats} players on this screen`;
  return [game, company ? `${others.length ? "With" : "Against"} ${company}` : alone, ago(updated)];
}

import type { TableSummary } from "../backend/wire";
import { elapsedTime } from "../table/savedProgress";
import { ago, count, duration, list } from "../ui/text";

const RESULTS = { won: "Won", lost: "Lost", drawn: "Drawn" };

/** How a game of several seats ended, or "". A screen that several people share is told who won. */
export function resultOf({ result, winners, seats }: TableSummary, seatTitles: string[] = []): string {
  if (result) return RESULTS[result];
  if (!winners || seats === 1) return "";
  if (winners.length === 0 || winners.length === seats) return RESULTS.drawn;
  return `${list(winners.map((seat) => seatTitles[seat] ?? `Player ${seat + 1}`))} won`;
}

function scoreOf(table: TableSummary): string {
  const { id, moves, over, clock, helped } = table;
  const time = moves ? ` in ${duration(over ? clock : elapsedTime(id, table))}` : "";
  return `${count(moves, "move")}${time}${helped ? ", with help" : ""}`;
}

/** A table's title and details in the hall's list: a puzzle's score, or who else plays. */
export function captionOf(table: TableSummary, game: string): [title: string, ...details: string[]] {
  const { title, seats, others, bots, updated } = table;
  if (seats === 1) return [title, scoreOf(table), ago(updated)];
  const levels = list([...new Set(bots)]);
  const botsText = bots.length > 1 ? `${bots.length} ${levels} bots` : bots.length ? `the ${levels} bot` : "";
  const opponents = list(
    [...others.map((name) => name.replace(/^A guest$/, "a guest")), botsText].filter(Boolean),
  );
  const alone = table.openSeats ? title : `${seats} players on this screen`;
  return [game, opponents ? `${others.length ? "With" : "Against"} ${opponents}` : alone, ago(updated)];
}

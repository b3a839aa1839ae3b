// The words for a table in the hall's lists.
import type { TableSummary } from "../backend/wire";
import { elapsedTime } from "../table/savedProgress";
import { ago, count, duration, list } from "../ui/text";

const RESULTS = { won: "Won", lost: "Lost", drawn: "Drawn" };

const inSentence = (name: string) => name.replace(/^A guest$/, "a guest");
const people = (names: string[]) => list(names.map(inSentence));

/** How a game of several seats ended, or "". A screen that several people share is told who won. */
export function resultOf(table: TableSummary, seatTitles: string[] = []): string {
  const { result, winners, seats, credited, over } = table;
  if (result) return RESULTS[result];
  if (over && !credited) return "Not counted";
  if (!winners || seats === 1) return "";
  if (winners.length === 0 || winners.length === seats) return RESULTS.drawn;
  return `${list(winners.map((seat) => seatTitles[seat] ?? `Player ${seat + 1}`))} won`;
}

/** Who else plays, such as "With Ann and the hard bot". It is "" for a puzzle. */
export function companyOf({ seats, others, bots, gone, openSeats }: TableSummary): string {
  const levels = list([...new Set(bots)]);
  const botsText = bots.length > 1 ? `${bots.length} ${levels} bots` : bots.length ? `the ${levels} bot` : "";
  const opponents = people([...others, botsText].filter(Boolean));
  if (opponents) return `${others.length ? "With" : "Against"} ${opponents}`;
  if (gone.length) return `With ${people(gone)}, who left`;
  return seats === 1 ? "" : openSeats ? "Nobody has joined" : `${seats} players on this screen`;
}

/** How far the game has got, and when it was last played, in one or two lines. */
export function progressOf(table: TableSummary, game: string): string[] {
  const { id, seats, moves, over, clock, helped, progress, updated } = table;
  if (seats > 1) return [progress?.text ?? count(moves, "move"), `${game} · ${ago(updated)}`];
  const time = moves ? ` in ${duration(over ? clock : elapsedTime(id, table))}` : "";
  const score = `${count(moves, "move")}${time}${helped ? ", with help" : ""} · ${ago(updated)}`;
  return progress && !over ? [progress.text, score] : [score];
}

/** A sentence for each bot that plays, or played, in a person's place. */
export function standInsOf({ standIns, over }: TableSummary): string {
  return standIns
    .map(
      ({ name, level }) =>
        `The ${level} bot ${over ? "played" : "is playing"} for ${inSentence(name ?? "you")}.`,
    )
    .join(" ");
}

/** What the table's offer is waiting for, without a full stop. */
export function offerText({ offer, isRematch, others, gone }: TableSummary): string {
  const game = isRematch ? "a rematch" : "a game";
  if (offer === "declined") return `${list(gone)} declined ${isRematch ? "the rematch" : "the game"}`;
  if (offer === "sent") return `You offered ${people(others)} ${game}`;
  if (others.length === 1 && !gone.length) return `${others[0]} offers ${game}`;
  const without = gone.length ? `, without ${people(gone)}` : "";
  return `You are offered ${game} with ${people(others) || "bots"}${without}`;
}

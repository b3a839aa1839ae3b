import { computed, onScopeDispose, ref, shallowRef } from "vue";
import type { Backend } from "../backend/backend";
import type { BalanceGames, BalanceReport } from "../backend/wire";
import { errorSentence } from "../ui/text";

/** What is played. The same study and seed give the same games. */
export interface Study {
  game: "demonweb" | "skirmish";
  pack: string;
  settings: object;
}

interface Run {
  study: Study;
  seed: number;
  /** Each finished game, by its number. */
  tallies: Map<number, object>;
}

const LARGEST_BATCH = 50;
// Every report is sent all the tallies, so a long run is redrawn only when it has grown by this much.
const GROWTH_TO_REDRAW = 1.04;

const requestOf = ({ study, seed }: Run) => ({ ...study, settings: { ...study.settings, seed } });

/** Has the backend play games in batches, with `lanes` requests at once, and keeps their report up to date. */
export function useBalanceRun(backend: Pick<Backend, "runTool">, highlight: () => string[], lanes: number) {
  const run = shallowRef<Run | null>(null);
  const report = shallowRef<BalanceReport | null>(null);
  const played = ref(0);
  const failure = ref("");
  /** The numbers of the games that no lane has taken. Stopping drops it, and its lanes then end. */
  const queue = shallowRef<number[] | null>(null);
  let drawn = 0;

  function ask(of: Run, page = false): Promise<BalanceReport> {
    const tallies = [...of.tallies].sort(([a], [b]) => a - b).map(([, tally]) => tally);
    return backend.runTool("balance-report", { ...requestOf(of), tallies, highlight: highlight(), page });
  }

  async function redraw(of: Run): Promise<void> {
    const games = of.tallies.size;
    if (games === drawn || of !== run.value) return;
    drawn = games;
    try {
      const reply = await ask(of);
      if (of === run.value && games > Number(report.value?.figures.games ?? 0)) report.value = reply;
    } catch (error) {
      if (of !== run.value) return;
      drawn = 0;
      failure.value = errorSentence(error);
    }
  }

  async function lane(of: Run, waiting: number[]): Promise<void> {
    let size = 1;
    while (waiting.length && waiting === queue.value) {
      const numbers = waiting.splice(0, size);
      const { tallies } = await backend.runTool<BalanceGames>("balance-play", { ...requestOf(of), numbers });
      if (waiting !== queue.value) return;
      for (const [at, number] of numbers.entries()) if (tallies[at]) of.tallies.set(number, tallies[at]);
      waiting.unshift(...numbers.slice(tallies.length));
      size = Math.min(2 * tallies.length, LARGEST_BATCH);
      played.value = of.tallies.size;
      if (played.value >= drawn * GROWTH_TO_REDRAW) await redraw(of);
    }
  }

  /** Plays on until the run has that many games. */
  async function playUpTo(games: number): Promise<void> {
    const of = run.value;
    if (!of) return;
    const waiting = [...Array(games).keys()].filter((number) => !of.tallies.has(number));
    queue.value = waiting;
    failure.value = "";
    try {
      await Promise.all(Array.from({ length: lanes }, () => lane(of, waiting)));
      if (waiting === queue.value) await redraw(of);
    } catch (error) {
      if (waiting === queue.value) failure.value = errorSentence(error);
    }
    if (waiting === queue.value) stop();
  }

  function start(study: Study, games: number): Promise<void> {
    run.value = { study, seed: Math.floor(Math.random() * 1e6), tallies: new Map() };
    report.value = null;
    played.value = drawn = 0;
    return playUpTo(games);
  }

  function stop(): void {
    queue.value = null;
    if (run.value) void redraw(run.value);
  }

  onScopeDispose(() => {
    queue.value = run.value = null;
  });

  return {
    study: computed(() => run.value?.study),
    running: computed(() => queue.value !== null),
    report,
    played,
    failure,
    start,
    playUpTo,
    stop,
    /** The report as an HTML file. */
    page: async () => (run.value && (await ask(run.value, true)).page) ?? "",
  };
}

import { expect, test } from "vitest";
import { effectScope } from "vue";
import { useBalanceRun } from "../src/balance/run";

const STUDY = { game: "demonweb", pack: "", settings: {} } as const;
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** The backend plays at most three games a request, and calls `onPlay` before it answers. */
function setUp(onPlay: (requests: number) => void = () => {}) {
  let requests = 0;
  async function runTool(tool: string, { numbers, tallies }: { numbers: number[]; tallies: object[] }) {
    await Promise.resolve();
    if (tool === "balance-report") return { figures: { games: tallies.length, tallies } };
    onPlay(++requests);
    return { tallies: numbers.slice(0, 3).map((number) => ({ number })) };
  }
  const scope = effectScope();
  const run = scope.run(() => useBalanceRun({ runTool: runTool as never }, () => [], 2));
  if (!run) throw new Error("the scope has stopped");
  return { run, scope, requests: () => requests };
}

const games = (count: number) => Array.from({ length: count }, (_, number) => ({ number }));

test("each game is played once, although the backend plays only part of a batch", async () => {
  const { run } = setUp();
  await run.start(STUDY, 200);
  expect(run.report.value?.figures.tallies).toEqual(games(200));
  expect(run.running.value).toBe(false);
});

test("stopping reports the games so far, and continuing plays the rest", async () => {
  const { run } = setUp((requests) => requests === 5 && run.stop());
  await run.start(STUDY, 40);
  await settle();
  expect(run.played.value).toBeLessThan(40);
  expect(run.report.value?.figures.games).toBe(run.played.value);
  await run.playUpTo(40);
  expect(run.report.value?.figures.tallies).toEqual(games(40));
});

test("a failure stops the run, names its cause and keeps the games", async () => {
  const { run } = setUp((requests) => {
    if (requests === 5) throw new Error("the server cannot be reached");
  });
  await run.start(STUDY, 400);
  await settle();
  expect([run.running.value, run.failure.value]).toEqual([false, "The server cannot be reached."]);
  expect(run.report.value?.figures.games).toBe(run.played.value);
});

test("nothing more is asked once the panel has gone", async () => {
  const { run, scope, requests } = setUp((requests) => requests === 4 && scope.stop());
  await run.start(STUDY, 400);
  await settle();
  expect(requests()).toBeLessThanOrEqual(5);
});

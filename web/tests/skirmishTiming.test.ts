import { expect, test } from "vitest";
import { STEP_MS, stepsOf } from "../src/games/skirmish/arena/timing";

const event = (kind: string, unit: number) => ({ kind, text: "", data: { unit } });
const takesTime = (...events: ReturnType<typeof event>[]) => stepsOf(events).map(Boolean);

test("hits on different units land together, and two on one unit do not", () => {
  expect(takesTime(event("damage", 2), event("damage", 3), event("damage", 3))).toEqual([false, true, true]);
});

test("a trigger is shown before its result", () => {
  expect(takesTime(event("trigger", 2), event("damage", 3))).toEqual([true, true]);
});

test("a chain of 1,000 events starts at the usual pace, and is over within 12 seconds", () => {
  const chain = Array.from({ length: 1000 }, (_, at) => event(at % 2 ? "damage" : "trigger", 2));
  const steps = stepsOf(chain);
  expect(steps.slice(0, 6)).toEqual(stepsOf(chain.slice(0, 6)));
  expect(STEP_MS * steps.reduce((sum, it) => sum + it)).toBeLessThan(12_000);
});

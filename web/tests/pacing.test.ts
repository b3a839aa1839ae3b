import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { effectScope, shallowRef } from "vue";
import { usePacing } from "../src/table/pacing";
import type { TableSource } from "../src/table/source";

const stateOf = (version: number, toMove: number) => ({
  state: { version, seat: 0, toMove, actions: toMove ? [] : ["end"] },
});

/** Seat 0 is this screen's, 1 a bot's and 2 another person's. */
function table() {
  const localState = shallowRef(stateOf(0, 0));
  const source = {
    localState,
    log: shallowRef([]),
    lastUpdate: shallowRef({ kind: "play", events: [{}] }),
  };
  const pacing = effectScope().run(() =>
    usePacing(
      source as unknown as TableSource,
      () => 1000,
      (seat) => seat === 1,
    ),
  );
  if (!pacing) throw new Error("no scope");
  return {
    ...pacing,
    version: () => pacing.shown.value.state.version,
    /** Each argument is who is to move after one more change. */
    change(...movers: number[]) {
      for (const toMove of movers) {
        localState.value = stateOf(localState.value.state.version + 1, toMove);
      }
    },
  };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("one's own changes show at once", () => {
  const { change, version } = table();
  change(0, 0, 1);
  expect(version()).toBe(3);
});

test("another seat's changes show one at a time", () => {
  const { change, version, hasBacklog } = table();
  change(1, 1, 1, 0);
  const seen = [1000, 1000, 1000].map((ms) => vi.advanceTimersByTime(ms) && version());
  expect(seen).toEqual([2, 3, 4]);
  expect(hasBacklog.value).toBe(false);
});

test("skipping goes to the latest change", () => {
  const { change, version, skip } = table();
  change(1, 1, 1, 0);
  skip();
  expect(version()).toBe(4);
});

test("a click just after another seat's last change does not wait for its pause", () => {
  const { change, version, skip } = table();
  change(1, 0);
  skip();
  change(0);
  expect(version()).toBe(3);
});

test("skipping goes on through changes that have yet to arrive, until one's own turn", () => {
  const { change, version, shown, skip } = table();
  change(1);
  skip();
  change(1, 1, 0);
  expect([version(), shown.value.skipped]).toEqual([4, true]);
  change(1, 1);
  expect(version()).toBe(5);
});

test("skipping a bot stops at the next person, whose moves are shown as they come", () => {
  const { change, version, shown, skip } = table();
  change(1);
  skip();
  change(1, 2);
  vi.advanceTimersByTime(1000);
  change(2);
  expect([version(), shown.value.skipped]).toEqual([4, undefined]);
});

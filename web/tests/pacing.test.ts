import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { effectScope, shallowRef } from "vue";
import type { Connection } from "../src/table/connection";
import { usePacing } from "../src/table/pacing";

function table() {
  const standing = shallowRef({ state: { version: 0, seat: 0, toMove: 0 } });
  const connection = {
    standing,
    log: shallowRef([]),
    lastUpdate: shallowRef({ kind: "play", events: [{}] }),
  };
  const pacing = effectScope().run(() => usePacing(connection as unknown as Connection, () => 1000));
  if (!pacing) throw new Error("no scope");
  return {
    ...pacing,
    version: () => pacing.shown.value.state.version,
    /** Each argument is who is to move after one more change. */
    change(...movers: number[]) {
      for (const toMove of movers) {
        standing.value = { state: { version: standing.value.state.version + 1, seat: 0, toMove } };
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
  const { change, version, behind } = table();
  change(1, 1, 1, 0);
  const seen = [1000, 1000, 1000].map((ms) => vi.advanceTimersByTime(ms) && version());
  expect(seen).toEqual([2, 3, 4]);
  expect(behind.value).toBe(false);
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

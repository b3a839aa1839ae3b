import { expect, test } from "vitest";
import { applyEdits } from "../src/table/edits";

test("edits make a new state and leave the old one as it was", () => {
  const old = { version: 1, view: { tiles: { a: 1, b: 2 }, fixed: { size: 3 } } };
  const state = applyEdits(old, [
    { path: ["version"], value: 2 },
    { path: ["view", "tiles", "a"], value: 2 },
    { path: ["view", "tiles", "b"], value: null },
  ]);
  expect(state).toEqual({ version: 2, view: { tiles: { a: 2, b: null }, fixed: { size: 3 } } });
  expect(old.view.tiles).toEqual({ a: 1, b: 2 });
  expect(state.view.fixed).toBe(old.view.fixed);
});

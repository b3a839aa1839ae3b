import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../src/table/connection";
import type { Change } from "../src/wire";

/** Stands in for the network, so that a test decides when it fails. */
class Line {
  static all: Line[] = [];
  sent: Change[] = [];
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;

  constructor() {
    Line.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  welcome(version: number) {
    const state = { version, seat: 0, seats: [{ kind: "me" }], toMove: 0, clock: 0, outcome: null };
    this.onmessage?.({ data: JSON.stringify({ type: "welcome", state, log: [], lastRequest: null }) });
  }
}

const latest = () => Line.all[Line.all.length - 1];

function openTab(): [Connection, Line] {
  const connection = new Connection("table", ["token"]);
  latest().welcome(0);
  return [connection, latest()];
}

beforeEach(() => {
  const kept = new Map();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("localStorage", { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) });
});
afterEach(() => vi.useRealTimers());

test("moves made offline in a tab that then closes are sent by another", () => {
  const [[first, firstLine], [second, secondLine]] = [openTab(), openTab()];
  firstLine.onclose?.();
  secondLine.onclose?.();
  first.request("play", "cell:1,1 cw");
  first.close();
  second.save();
  vi.advanceTimersByTime(1000);
  latest().welcome(0);
  expect(latest().sent).toMatchObject([{ action: "cell:1,1 cw", version: 0 }]);
});

test("a move carries the time at which it was made", () => {
  const [connection, line] = openTab();
  line.onclose?.();
  vi.advanceTimersByTime(100);
  connection.request("play", "cell:1,1 cw");
  vi.advanceTimersByTime(60_000);
  latest().welcome(0);
  expect(latest().sent).toMatchObject([{ clock: 100 }]);
});

test("a socket that has gone silent is replaced", () => {
  const [connection, line] = openTab();
  connection.request("play", "cell:1,1 cw");
  vi.advanceTimersByTime(11_000);
  expect(connection.offline.value).toBe(true);
  latest().welcome(0);
  expect(latest()).not.toBe(line);
  expect(latest().sent).toEqual(line.sent);
});

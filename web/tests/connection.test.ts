import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Change, Join, Ping } from "../src/backend/wire";
import { Connection } from "../src/table/connection";
import { notices } from "../src/ui/notices";

/** Stands in for the network, so that a test decides when it fails. */
class Line {
  static all: Line[] = [];
  sent: (Change | Join | Ping)[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;

  constructor() {
    Line.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  welcome(version: number, { seat = 0, toMove = 0, ...rest }: Record<string, unknown> = {}) {
    const seats = Array(3).fill({ kind: "me" });
    const state = { version, seat, seats, toMove, clock: 0, outcome: null };
    const company = { players: Array(3).fill({ bot: null }) };
    this.say({ type: "welcome", state, log: [], lastRequest: null, company, others: [], ...rest });
  }
  refuse(status: number, detail: string, request: string | null = null) {
    this.say({ type: "refusal", status, detail, request });
  }
  /** The token that the page joins with. */
  opens() {
    this.onopen?.();
    return (this.sent.at(-1) as Join).token;
  }
  get lastRequest() {
    return (this.sent.at(-1) as Change).request;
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
  notices.clear();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("localStorage", { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) });
});
afterEach(() => vi.clearAllTimers().useRealTimers());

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
  connection.wake();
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

test("a socket that dies while others play is noticed, and one that answers is kept", () => {
  const [connection, line] = openTab();
  vi.advanceTimersToNextTimer();
  expect(line.sent).toEqual([{ type: "ping" }]);
  line.say({ type: "pong" });
  vi.advanceTimersToNextTimer();
  expect(connection.offline.value).toBe(false);
  vi.advanceTimersToNextTimer();
  expect(connection.offline.value).toBe(true);
});

test("waking tries again at once, but not after the page has left", () => {
  const [connection, line] = openTab();
  line.onclose?.();
  connection.wake();
  const second = latest();
  expect(second).not.toBe(line);
  connection.close();
  connection.wake();
  expect(latest()).toBe(second);
});

test.each([429, 503])("a join refused with %i says why, and is tried again", (status) => {
  const connection = new Connection("table", ["token"]);
  latest().refuse(status, "the hall is busy");
  expect([connection.delay.value, connection.closed.value]).toEqual(["The hall is busy.", null]);
  vi.advanceTimersToNextTimer();
  latest().welcome(0);
  expect([connection.delay.value, connection.offline.value]).toEqual(["", false]);
});

test("a move that came too fast is sent again, and those behind it are kept", () => {
  const [connection, line] = openTab();
  connection.request("play", "first");
  connection.request("play", "second");
  line.refuse(429, "too many actions", line.lastRequest);
  vi.advanceTimersToNextTimer();
  expect(line.sent).toEqual([line.sent[0], line.sent[0]]);
  expect(connection.standing.value?.pending).toHaveLength(2);
});

test.each([true, false])(
  "after others' moves, a lost move is reported unless it was stored (%s)",
  (stored) => {
    const [connection, line] = openTab();
    connection.request("play", "end");
    line.onclose?.();
    connection.wake();
    latest().welcome(5, { lastRequest: stored ? line.lastRequest : "older" });
    expect([notices.size, latest().sent]).toEqual([stored ? 0 : 1, []]);
  },
);

test("a shared screen goes straight to the seat that is to move, past tokens that have died", () => {
  const connection = new Connection("table", ["dead", "a", "b", "moved", "c"]);
  latest().refuse(401, "no such token");
  expect(latest().opens()).toBe("a");
  latest().welcome(0, { toMove: 2, others: [1, null, 2] });
  expect(latest().opens()).toBe("c");
  expect(connection.held.value).toEqual([0, 1, 2]);
});

test("after a reload, a shared screen asks the seat that moved whether its move was stored", () => {
  const before = new Connection("table", ["b", "a"]);
  latest().welcome(0, { seat: 1, toMove: 1, others: [0] });
  before.request("play", "end");
  const { lastRequest } = latest();
  before.close();
  new Connection("table", ["a", "b"]);
  latest().welcome(1, { others: [1] });
  expect(latest().opens()).toBe("b");
  latest().welcome(1, { seat: 1, others: [0], lastRequest });
  expect([latest().opens(), notices.size]).toEqual(["a", 0]);
});

const ASKED = { kind: "suggestion", text: "West asked for a suggestion.", data: { seat: 0 } };

function update(line: Line, version: number, kind: string, events: object[] = []): void {
  line.say({ type: "update", kind, request: null, events, edits: [{ path: ["version"], value: version }] });
}

test("a move that crosses a suggestion is sent again, but not one that crosses a move too", () => {
  const [connection, line] = openTab();
  connection.request("play", "end");
  update(line, 1, "suggest", [ASKED]);
  line.refuse(409, "stale", line.lastRequest);
  expect([line.sent.length, notices.size]).toEqual([2, 0]);
  expect(line.sent[1]).toMatchObject({ action: "end", version: 1 });
  update(line, 2, "play");
  update(line, 3, "suggest", [ASKED]);
  line.refuse(409, "stale", line.lastRequest);
  expect([line.sent.length, notices.size, connection.standing.value?.pending]).toEqual([2, 1, []]);
});

test("undo takes a move out of the log and leaves a later request for a suggestion", () => {
  const [connection, line] = openTab();
  const moved = [{ kind: "move" }, { kind: "mana" }];
  update(line, 1, "play", moved);
  update(line, 2, "suggest", [ASKED]);
  update(line, 3, "undo", moved);
  expect(connection.log.value).toEqual([ASKED]);
});

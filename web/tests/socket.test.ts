import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { serverBackend } from "../src/backend/server/serverBackend";

/** A WebSocket whose server the test plays. */
class FakeWebSocket extends EventTarget {
  static all: FakeWebSocket[] = [];
  readyState = 0;
  sent: object[] = [];

  constructor(readonly url: string) {
    super();
    FakeWebSocket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  accept() {
    this.readyState = 1;
    this.dispatchEvent(new Event("open"));
  }
  deliver(message: object) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }
  fail() {
    this.close();
    this.dispatchEvent(new Event("close"));
  }
}

const latest = () => FakeWebSocket.all[FakeWebSocket.all.length - 1];
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

async function join(watched = false) {
  const listener = {
    seat: () => 1,
    isWatched: () => watched,
    onStall: vi.fn(),
    onMessage: vi.fn(),
    onDrop: vi.fn(),
    onBlocked: vi.fn(),
  };
  const channel = serverBackend.followTable("t 1", listener);
  await wait(0);
  latest().accept();
  latest().deliver({ type: "welcome" });
  return { channel, listener, socket: latest() };
}

beforeEach(() => {
  FakeWebSocket.all = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeWebSocket);
  vi.stubGlobal("location", { origin: "https://hall.example", pathname: "/games/" });
  vi.stubGlobal("fetch", async () => Response.json([]));
});
afterEach(() => vi.clearAllTimers().useRealTimers());

test("a socket is opened under the page's path, and joins at the wanted seat", async () => {
  const { socket, listener } = await join();
  expect(socket.url).toBe("wss://hall.example/games/api/tables/t%201/socket");
  expect(socket.sent).toEqual([{ type: "join", seat: 1 }]);
  expect(listener.onMessage.mock.calls).toEqual([[{ type: "welcome" }]]);
});

test("a socket that does not answer a change is replaced, and the new one only joins", async () => {
  const { channel, listener } = await join();
  channel.send({ type: "undo", version: 0 });
  await wait(10_001);
  expect([listener.onDrop.mock.calls.length, FakeWebSocket.all.length]).toEqual([1, 2]);
  latest().accept();
  expect(latest().sent).toMatchObject([{ type: "join" }]);
});

test("a quiet socket is pinged, and is kept only while it answers", async () => {
  const { socket, listener } = await join();
  await wait(15_000);
  expect(socket.sent.at(-1)).toEqual({ type: "ping" });
  socket.deliver({ type: "pong" });
  await wait(24_000);
  expect(listener.onDrop).not.toHaveBeenCalled();
  await wait(1000);
  expect(listener.onDrop).toHaveBeenCalledOnce();
  expect(listener.onMessage).toHaveBeenCalledOnce();
});

test("the pause before each new try doubles, up to three seconds", async () => {
  await join();
  for (const pause of [250, 500, 1000, 2000, 3000, 3000]) {
    const failed = latest();
    failed.fail();
    await wait(pause - 1);
    expect(latest()).toBe(failed);
    await wait(1);
    expect(latest()).not.toBe(failed);
  }
});

test("waking tries again at once, but not after the channel is closed", async () => {
  const { channel, socket } = await join();
  socket.fail();
  channel.wake();
  await wait(0);
  expect(FakeWebSocket.all).toHaveLength(2);
  channel.close();
  channel.wake();
  await wait(60_000);
  expect(FakeWebSocket.all).toHaveLength(2);
});

test("two failed handshakes while HTTP works are blamed on a proxy, until one succeeds", async () => {
  const { listener } = await join();
  const blamed = [];
  for (let failures = 0; failures < 3; failures++) {
    latest().fail();
    await wait(3000);
    blamed.push(/proxy/.test(listener.onBlocked.mock.lastCall?.[0]));
  }
  expect(blamed).toEqual([false, false, true]);
  latest().accept();
  expect(listener.onBlocked).toHaveBeenLastCalledWith("");
});

test("a stall is reported within three seconds of the last answer, and withdrawn by the next", async () => {
  const { socket, listener } = await join(true);
  for (let seconds = 0; seconds < 5; seconds++) {
    await wait(1200);
    socket.deliver({ type: "pong" });
  }
  expect(listener.onStall).not.toHaveBeenCalledWith(true);
  await wait(2900);
  expect(listener.onStall).toHaveBeenLastCalledWith(true);
  socket.deliver({ type: "pong" });
  expect([listener.onStall.mock.lastCall, listener.onDrop.mock.calls]).toEqual([[false], []]);
});

import ReconnectingWebSocket from "partysocket/ws";
import type { Channel, Listener } from "../backend";
import type { Change, Join, Ping, Pong } from "../wire";
import { findRefusal, served } from "./http";

// After a phone sleeps or changes networks, its socket can be dead and still look open. A ping finds that out.
const PING_AFTER_MS = 15_000;
// These two add up to the longest time for which a stall goes unseen.
const WATCHED_PING_AFTER_MS = 1000;
const STALL_MS = 1700;
const REPLY_MS = 10_000;
const WAKING_REPLY_MS = 4000;

const RECONNECTING = {
  minReconnectionDelay: 250,
  maxReconnectionDelay: 3000,
  reconnectionDelayGrowFactor: 2,
  connectionTimeout: REPLY_MS,
  // A change is only good for one version of the table, so the listener decides what to send again.
  maxEnqueuedMessages: 0,
};

const ONLY_SOCKETS_FAIL =
  "The server answers, but no WebSocket reaches it. A proxy in between must pass the Upgrade, Connection and Host headers.";

/** A WebSocket. partysocket reconnects it; this class sends its first message and notices a silent server. */
export class LiveSocket<Message extends { type: string }> implements Channel {
  private socket: ReconnectingWebSocket;
  private phase: "connecting" | "joining" | "joined" | "closed" = "connecting";
  private timer?: ReturnType<typeof setTimeout>;
  /** It is set from the first message that has had no answer. */
  private stallTimer?: ReturnType<typeof setTimeout>;
  /** How many handshakes in a row have failed while HTTP worked. */
  private failedHandshakes = 0;

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Message>,
    private readonly firstMessage: () => Join | Ping = () => ({ type: "ping" }),
  ) {
    this.socket = this.connect();
  }

  send(message: Join | Change | Ping, replyMs = REPLY_MS): void {
    this.socket.send(JSON.stringify(message));
    this.expectAnswer();
    this.setTimer(replyMs, () => this.socket.reconnect());
  }

  wake(): void {
    if (this.phase === "joined") this.send({ type: "ping" }, WAKING_REPLY_MS);
    else if (this.phase !== "closed") this.rejoin();
  }

  rejoin(): void {
    // partysocket's own `reconnect` would wait out a pause that has begun, so the socket is replaced.
    this.close();
    this.phase = "connecting";
    this.socket = this.connect();
  }

  close(): void {
    clearTimeout(this.timer);
    this.stopExpecting();
    this.phase = "closed";
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private connect(): ReconnectingWebSocket {
    const url = location.origin.replace(/^http/, "ws") + served(this.path);
    const socket = new ReconnectingWebSocket(url, undefined, RECONNECTING);
    socket.onopen = () => this.onOpen();
    socket.onmessage = ({ data }) => this.onMessage(JSON.parse(data));
    socket.onclose = () => this.onClose();
    this.expectAnswer();
    return socket;
  }

  private expectAnswer(): void {
    this.stallTimer ??= setTimeout(() => this.listener.onStall?.(true), STALL_MS);
  }

  private stopExpecting(): void {
    clearTimeout(this.stallTimer);
    this.stallTimer = undefined;
  }

  private onOpen(): void {
    this.phase = "joining";
    this.failedHandshakes = 0;
    this.listener.onBlocked?.("");
    this.send(this.firstMessage());
  }

  private onMessage(message: Message | Pong): void {
    if (message.type !== "refusal") this.phase = "joined";
    this.stopExpecting();
    this.listener.onStall?.(false);
    const pause = this.listener.isWatched?.() ? WATCHED_PING_AFTER_MS : PING_AFTER_MS;
    this.setTimer(pause, () => this.send({ type: "ping" }));
    if (message.type !== "pong") this.listener.onMessage(message as Message);
  }

  private onClose(): void {
    if (this.phase === "connecting") this.explainFailedHandshake();
    clearTimeout(this.timer);
    this.phase = "connecting";
    this.listener.onDrop?.();
  }

  private async explainFailedHandshake(): Promise<void> {
    const refusal = await findRefusal();
    if (this.phase !== "connecting") return;
    this.failedHandshakes = refusal ? 0 : this.failedHandshakes + 1;
    if (refusal) this.listener.onBlocked?.(refusal.status ? refusal.message : "");
    // One such failure may only mean that the server came back between the two requests.
    else if (this.failedHandshakes > 1) this.listener.onBlocked?.(ONLY_SOCKETS_FAIL);
  }

  private setTimer(ms: number, callback: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(callback, ms);
  }
}

import ReconnectingWebSocket from "partysocket/ws";
import type { TableChannel, TableListener, TableMessage } from "../backend";
import type { Change, Join, Ping, Pong } from "../wire";
import { findRefusal, tablePath } from "./http";

// After a phone sleeps or changes networks, its socket can be dead and still look open. A ping finds that out.
const PING_AFTER_MS = 15_000;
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

/** A table's WebSocket. partysocket reconnects it; this class joins the table and notices a silent server. */
export class TableSocket implements TableChannel {
  private socket: ReconnectingWebSocket;
  private phase: "connecting" | "joining" | "joined" | "closed" = "connecting";
  private timer?: ReturnType<typeof setTimeout>;
  /** How many handshakes in a row have failed while HTTP worked. */
  private failedHandshakes = 0;

  constructor(
    private readonly table: string,
    private readonly listener: TableListener,
  ) {
    this.socket = this.connect();
  }

  send(message: Join | Change | Ping, replyMs = REPLY_MS): void {
    this.socket.send(JSON.stringify(message));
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
    this.phase = "closed";
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private connect(): ReconnectingWebSocket {
    const url = `${location.origin.replace(/^http/, "ws")}${tablePath(this.table)}/socket`;
    const socket = new ReconnectingWebSocket(url, undefined, RECONNECTING);
    socket.onopen = () => this.onOpen();
    socket.onmessage = ({ data }) => this.onMessage(JSON.parse(data));
    socket.onclose = () => this.onClose();
    return socket;
  }

  private onOpen(): void {
    const [token = null, ...others] = this.listener.tokens();
    this.phase = "joining";
    this.failedHandshakes = 0;
    this.listener.onBlocked?.("");
    this.send({ type: "join", token, others });
  }

  private onMessage(message: TableMessage | Pong): void {
    if (message.type === "welcome") this.phase = "joined";
    this.setTimer(PING_AFTER_MS, () => this.send({ type: "ping" }));
    if (message.type !== "pong") this.listener.onMessage(message);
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

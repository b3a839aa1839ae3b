import { ref } from "vue";
import { explained } from "../ui/words";
import { findRefusal } from "./api";
import type { Change, Join, Ping, PlayersChanged, Pong, Refusal, Update, Welcome } from "./wire";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
// A phone that slept or changed networks has a dead socket that still looks open, so silence is questioned.
const QUIET_MS = 15_000;
const REPLY_MS = 10_000;
const WAKING_REPLY_MS = 4000;

export type Message = Welcome | Update | PlayersChanged | Refusal;

/** The server is busy or stopping, so joining later may work. */
export const isPassing = ({ status }: Refusal) => status === 429 || status === 503;

/** Why sockets are not opening although something answers at the server's address. Empty otherwise. */
export const handshakeRefusal = ref("");

const ONLY_SOCKETS_FAIL =
  "The server answers, but no WebSocket reaches it. A proxy in between must pass the Upgrade, Connection and Host headers.";

export interface SocketListener {
  opened(): void;
  received(message: Message): void;
  dropped(): void;
}

/** A table's WebSocket, which keeps reconnecting until it is closed. */
export class TableSocket {
  private socket!: WebSocket;
  private phase: "joining" | "joined" | "dropped" | "closed" = "joining";
  private timer?: ReturnType<typeof setTimeout>;
  private wait = FIRST_RETRY_MS;
  private hasOpened = false;
  /** How many handshakes in a row have failed while HTTP worked. */
  private unexplained = 0;

  constructor(
    private readonly table: string,
    private readonly listener: SocketListener,
  ) {
    handshakeRefusal.value = "";
    this.connect();
  }

  send(message: Join | Change | Ping, patience = REPLY_MS): void {
    this.socket.send(JSON.stringify(message));
    this.after(patience, () => this.drop());
  }

  /** The network or the page is back: finds out now whether the socket is too. */
  wake(): void {
    if (this.phase === "joined") this.send({ type: "ping" }, WAKING_REPLY_MS);
    else if (this.phase !== "closed") this.reopen();
  }

  /** Gives this socket up, and tries another after a pause that grows with each failure. */
  drop(): void {
    if (!this.hasOpened) this.explainFailure();
    this.close();
    this.phase = "dropped";
    this.after(this.wait, () => this.connect());
    this.wait = Math.min(2 * this.wait, SLOWEST_RETRY_MS);
    this.listener.dropped();
  }

  reopen(): void {
    this.close();
    this.connect();
  }

  close(): void {
    clearTimeout(this.timer);
    this.phase = "closed";
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private connect(): void {
    const path = `/api/tables/${encodeURIComponent(this.table)}/socket`;
    this.phase = "joining";
    this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.hasOpened = false;
    this.socket.onopen = () => {
      [this.hasOpened, this.unexplained, handshakeRefusal.value] = [true, 0, ""];
      this.listener.opened();
    };
    this.socket.onmessage = ({ data }) => this.heard(JSON.parse(data));
    this.socket.onclose = () => this.drop();
    this.after(REPLY_MS, () => this.drop());
  }

  private async explainFailure(): Promise<void> {
    const refusal = await findRefusal();
    if (this.hasOpened) return;
    this.unexplained = refusal ? 0 : this.unexplained + 1;
    if (refusal) handshakeRefusal.value = refusal.status ? explained(refusal) : "";
    // One such failure may only mean that the server came back between the two requests.
    else if (this.unexplained > 1) handshakeRefusal.value = ONLY_SOCKETS_FAIL;
  }

  private heard(message: Message | Pong): void {
    if (message.type === "welcome") [this.phase, this.wait] = ["joined", FIRST_RETRY_MS];
    this.after(QUIET_MS, () => this.send({ type: "ping" }));
    if (message.type !== "pong") this.listener.received(message);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}

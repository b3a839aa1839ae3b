import type { Change, Join, Refusal, Update, Welcome } from "../wire";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
// A phone that slept or changed networks has a dead socket that still looks open.
const REPLY_MS = 10_000;

export interface SocketListener {
  opened(): void;
  received(message: Welcome | Update | Refusal): void;
  dropped(): void;
}

/** A table's WebSocket, which keeps reconnecting until it is closed. */
export class TableSocket {
  private socket!: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private wait = FIRST_RETRY_MS;

  constructor(
    private readonly table: string,
    private readonly listener: SocketListener,
  ) {
    this.connect();
  }

  private connect(): void {
    const path = `/api/tables/${encodeURIComponent(this.table)}/socket`;
    this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.socket.onopen = () => this.listener.opened();
    this.socket.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      this.wait = FIRST_RETRY_MS;
      this.listener.received(JSON.parse(data));
    };
    this.socket.onclose = () => this.drop();
  }

  private drop(): void {
    this.close();
    this.timer = setTimeout(() => this.connect(), this.wait);
    this.wait = Math.min(2 * this.wait, SLOWEST_RETRY_MS);
    this.listener.dropped();
  }

  send(message: Join | Change): void {
    this.socket.send(JSON.stringify(message));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drop(), REPLY_MS);
  }

  reopen(): void {
    this.close();
    this.connect();
  }

  close(): void {
    clearTimeout(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}

import { ref, shallowRef } from "vue";
import { notify } from "../common/notices";
import type { Stored } from "../common/storage";
import { sentence } from "../common/words";
import type { Company, EventJson, Refusal, TableState, Update, Welcome } from "../wire";
import { edited } from "./edits";
import type { Standing, TableLink } from "./link";
import { type Progress, type Request, savedProgress } from "./progress";
import { TableSocket } from "./socket";
import { Stopwatch } from "./stopwatch";

export type { Standing };

/**
 * This browser's link to one table.
 *
 * Changes wait in a queue and go one at a time, each with the version that it answers, so none is played
 * twice or on a position that the player did not see. The queue outlasts a dropped socket and a closed tab.
 */
export class Connection implements TableLink {
  readonly standing = shallowRef<Standing | null>(null);
  readonly display = shallowRef<unknown>(null);
  readonly lastUpdate = shallowRef<{ kind: Update["kind"]; events: EventJson[] } | null>(null);
  /** Every event so far, in a game of several seats. */
  readonly log = shallowRef<readonly EventJson[]>([]);
  readonly company = shallowRef<Company | null>(null);
  readonly held = shallowRef<number[]>([]);
  readonly replaying = false;
  readonly offline = ref(false);
  /** Why the table cannot be played from here, once that is certain. */
  readonly closed = ref("");
  readonly stopwatch = new Stopwatch();

  private readonly socket: TableSocket;
  private readonly saved: Stored<Progress>;
  /** Every request that has been in this tab's queue. */
  private readonly queued = new Set<string>();
  private joined = false;
  /** How many tokens have been tried in search of the seat that is to move. */
  private tried = 1;

  constructor(
    readonly id: string,
    private readonly tokens: string[],
  ) {
    this.saved = savedProgress(id);
    this.socket = new TableSocket(id, {
      opened: () => this.socket.send({ type: "join", token: this.tokens[0] ?? null }),
      received: (message) => {
        if (message.type === "welcome") this.welcomed(message);
        else if (message.type === "update") this.updated(message);
        else this.refused(message);
      },
      dropped: () => {
        this.joined = false;
        this.offline.value = true;
      },
    });
  }

  request(type: Request["type"], action?: string): void {
    if (!this.standing.value) return;
    const { state, pending } = this.standing.value;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (type === "restart") this.stopwatch.set(0, false);
    this.stand(state, [...pending, { id, type, action, clock: this.stopwatch.elapsed }]);
    if (!pending.length) this.sendNext();
  }

  /** Keeps the timer and the queue for the next visit. The timer runs only while the table is in sight. */
  save(): void {
    if (!this.standing.value || this.closed.value) return;
    const { state, pending } = this.standing.value;
    const clock = state.outcome ? state.clock : this.stopwatch.elapsed;
    this.stopwatch.set(clock, !state.outcome && state.seat !== null && !document.hidden);
    const kept = this.saved.read();
    const anotherTabs = kept.version >= state.version && kept.pending.some(({ id }) => !this.queued.has(id));
    if (state.seat === null || (anotherTabs && !pending.length)) return;
    this.saved.write({ version: state.version, clock, pending: [...pending] });
  }

  close(): void {
    this.save();
    this.socket.close();
  }

  private stand(state: TableState, pending: readonly Request[]): void {
    for (const { id } of pending) this.queued.add(id);
    this.standing.value = { state, pending };
    this.save();
  }

  private sendNext(): void {
    if (!this.joined || !this.standing.value?.pending.length) return;
    const { state, pending } = this.standing.value;
    const [{ id, type, action, clock }] = pending;
    this.socket.send({ type, action, request: id, version: state.version, clock });
  }

  private welcomed({ state, display, log, lastRequest, company }: Welcome): void {
    this.company.value = company;
    this.held.value =
      state.seat === null ? [] : state.seats.flatMap(({ kind }, seat) => (kind === "me" ? [seat] : []));
    const before = this.standing.value;
    const known = before?.pending.length
      ? { version: before.state.version, pending: before.pending }
      : this.saved.read();
    const clock = before ? this.stopwatch.elapsed : this.saved.read().clock;
    const same = state.version === known.version;
    const landed = state.version === known.version + 1 && known.pending[0]?.id === lastRequest;
    if (!same && !landed && known.pending.length) notify(OVERTAKEN);
    this.stopwatch.set(same || landed ? Math.max(clock, state.clock) : state.clock, false);
    this.display.value ??= display;
    if (state.version !== before?.state.version) this.tried = 1;
    this.log.value = log;
    this.lastUpdate.value = null;
    this.joined = true;
    this.offline.value = false;
    this.stand(state, state.seat !== null && (same || landed) ? known.pending.slice(landed ? 1 : 0) : []);
    this.sendNext();
    this.followTurn(state);
  }

  private updated({ kind, request, events, edits }: Update): void {
    if (!this.standing.value) return;
    const { pending } = this.standing.value;
    const state = edited(this.standing.value.state, edits);
    const mine = pending[0]?.id === request;
    if (!mine)
      this.stopwatch.set(Math.max(state.clock, kind === "restart" ? 0 : this.stopwatch.elapsed), false);
    this.lastUpdate.value = { kind, events };
    if (state.seats.length > 1) {
      const log = this.log.value;
      this.log.value = kind === "undo" ? log.slice(0, log.length - events.length) : [...log, ...events];
    }
    this.stand(state, mine ? pending.slice(1) : pending);
    if (mine) this.sendNext();
    this.tried = 1;
    this.followTurn(state);
  }

  private refused({ request, status, detail }: Refusal): void {
    if (status === 401 && this.tokens.length > 1) {
      this.tokens.shift();
      this.rejoin();
    } else if (status === 401 || status === 404 || !this.joined) {
      this.closed.value = sentence(detail);
      this.socket.close();
    } else if (this.standing.value?.pending[0]?.id === request) {
      const { state, pending } = this.standing.value;
      // One undo too many, or a click after the winning move, is no news and spoils nothing behind it.
      const surplus = status === 422 && (pending[0].type !== "play" || state.outcome !== null);
      if (!surplus) notify(status === 409 ? OVERTAKEN : sentence(detail));
      this.stand(state, surplus && pending[0].type !== "play" ? pending.slice(1) : []);
      this.sendNext();
    }
  }

  /** With several seats on one screen, sits down at the one that is to move. */
  private followTurn({ toMove, seat, seats }: TableState): void {
    if (toMove === null || toMove === seat || this.tried >= this.tokens.length) return;
    if (seats[toMove].kind.startsWith("bot:")) return;
    this.tried++;
    this.tokens.push(...this.tokens.splice(0, 1));
    this.rejoin();
  }

  private rejoin(): void {
    this.joined = false;
    this.socket.reopen();
  }
}

const OVERTAKEN = "This game was played on somewhere else meanwhile, so your last move here was taken back.";

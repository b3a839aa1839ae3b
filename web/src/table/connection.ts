import { type Ref, ref, shallowRef } from "vue";
import { isPassing, type Message, TableSocket } from "../backend/socket";
import type { EventJson, PlayerList, Refusal, TableState, Update, Welcome } from "../backend/wire";
import { notify } from "../ui/notices";
import type { Stored } from "../ui/storage";
import { sentence } from "../ui/words";
import { edited } from "./edits";
import { Keyring } from "./keyring";
import { isAsking } from "./lines";
import type { Standing, TableLink } from "./link";
import { type Progress, type Request, savedProgress } from "./progress";
import { Stopwatch } from "./stopwatch";

const SLOW_DOWN_MS = 1000;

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
  readonly log = shallowRef<readonly EventJson[]>([]);
  readonly company = shallowRef<PlayerList | null>(null);
  readonly held: Readonly<Ref<number[]>>;
  readonly replaying = false;
  readonly offline = ref(false);
  /** Why the server is turning this page away for now, if it has said. */
  readonly delay = ref("");
  /** Why the table cannot be played from here, once that is certain. */
  readonly closed = shallowRef<Refusal | null>(null);
  readonly stopwatch = new Stopwatch();
  readonly keyring: Keyring;

  private readonly socket: TableSocket;
  private readonly saved: Stored<Progress>;
  /** Every request that has been in this tab's queue. */
  private readonly queued = new Set<string>();
  private joined = false;
  /** The version that the change on its way answers, and the latest with that same position. */
  private sentAt = -1;
  private goodFor = -1;
  private resending?: ReturnType<typeof setTimeout>;

  constructor(
    readonly id: string,
    tokens: string[],
  ) {
    this.keyring = new Keyring(tokens);
    this.held = this.keyring.seats;
    this.saved = savedProgress(id);
    this.socket = new TableSocket(id, {
      opened: () => {
        const [token = null, ...others] = this.keyring.tokens;
        this.socket.send({ type: "join", token, others });
      },
      received: (message) => this.received(message),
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
    this.saved.write({ version: state.version, clock, pending: [...pending], seat: state.seat });
  }

  wake(): void {
    this.socket.wake();
  }

  close(): void {
    this.save();
    this.joined = false;
    this.socket.close();
  }

  private stand(state: TableState, pending: readonly Request[]): void {
    for (const { id } of pending) this.queued.add(id);
    this.standing.value = { state, pending };
    this.save();
  }

  private sendNext(): void {
    clearTimeout(this.resending);
    if (!this.joined || !this.standing.value?.pending.length) return;
    const { state, pending } = this.standing.value;
    const [{ id, type, action, clock }] = pending;
    this.sentAt = this.goodFor = state.version;
    this.socket.send({ type, action, request: id, version: state.version, clock });
  }

  private received(message: Message): void {
    if (message.type === "welcome") this.welcomed(message);
    else if (message.type === "update") this.updated(message);
    else if (message.type === "company") this.companyChanged(message.company);
    else if (this.joined && ![401, 404].includes(message.status)) this.changeRefused(message);
    else this.turnedAway(message);
    this.followTurn();
  }

  private welcomed({ state, display, log, lastRequest, company, others }: Welcome): void {
    this.keyring.learn([state.seat, ...others]);
    const before = this.standing.value;
    const known = before?.pending.length
      ? { version: before.state.version, pending: before.pending, seat: before.state.seat }
      : this.saved.read();
    // Only the seat that made a change is told whether it was stored.
    if (known.pending.length && this.keyring.turnTo(known.seat)) {
      this.rejoin();
      return;
    }

    const clock = before ? this.stopwatch.elapsed : this.saved.read().clock;
    const landed = known.pending[0]?.id === lastRequest ? 1 : 0;
    const unsent = state.seat === null ? [] : known.pending.slice(landed);
    const current = state.version === known.version + landed;
    if (!current && unsent.length) notify(overtaken(state));
    this.stopwatch.set(current ? Math.max(clock, state.clock) : state.clock, false);
    this.display.value ??= display;
    this.company.value = company;
    this.log.value = log;
    this.lastUpdate.value = null;
    this.joined = true;
    this.offline.value = false;
    this.delay.value = "";
    this.stand(state, current ? unsent : []);
    this.sendNext();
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
      this.log.value = kind === "undo" ? takenBack(log, events.length) : [...log, ...events];
    }
    // A suggestion raises the version and leaves the position, so a change that crossed it is still good.
    const crossed = kind === "suggest";
    if (crossed && this.goodFor === state.version - 1) this.goodFor = state.version;
    // A change that is being held back was meant for the position before this one.
    const stale = !mine && !crossed && pending.length > 0 && this.delay.value !== "";
    if (stale) notify(overtaken(state));
    this.delay.value = "";
    this.stand(state, stale ? [] : pending.slice(mine ? 1 : 0));
    if (mine) this.sendNext();
  }

  private companyChanged(company: PlayerList): void {
    this.company.value = company;
    // One of a shared screen's other seats has moved away. Joining again lets go of it.
    if (this.held.value.some((seat) => !company.players[seat].connected)) this.rejoin();
  }

  private changeRefused({ request, status, detail }: Refusal): void {
    if (this.standing.value?.pending[0]?.id !== request) return;
    const { state, pending } = this.standing.value;
    this.delay.value = status === 429 ? sentence(detail) : "";
    if (status === 429) {
      this.resending = setTimeout(() => this.sendNext(), SLOW_DOWN_MS);
      return;
    }
    if (status === 409 && this.sentAt < state.version && this.goodFor === state.version) {
      this.sendNext();
      return;
    }
    // One undo too many, or a click after the winning move, is no news and spoils nothing behind it.
    const surplus = status === 422 && (pending[0].type !== "play" || state.outcome !== null);
    if (!surplus) notify(status === 409 ? overtaken(state) : sentence(detail));
    this.stand(state, surplus && pending[0].type !== "play" ? pending.slice(1) : []);
    this.sendNext();
  }

  private turnedAway(refusal: Refusal): void {
    const { status, detail } = refusal;
    if (isPassing(refusal)) {
      this.delay.value = sentence(detail);
      this.socket.drop();
    } else if (status === 401 && this.keyring.tokens.length > 1) {
      // After a welcome, any of the tokens may be the one that died. Joining again tells which.
      if (!this.joined) this.keyring.tokens.shift();
      this.rejoin();
    } else {
      this.closed.value = refusal;
      this.close();
    }
  }

  /** With several seats on one screen, sits down at the one that is to move. */
  private followTurn(): void {
    if (!this.joined || !this.standing.value || this.standing.value.pending.length) return;
    const { toMove } = this.standing.value.state;
    if (toMove === null || this.company.value?.players[toMove].bot) return;
    if (this.keyring.turnTo(toMove)) this.rejoin();
  }

  private rejoin(): void {
    this.joined = false;
    this.socket.reopen();
  }
}

/** Undo reaches past requests for suggestions, which stay. */
function takenBack(log: readonly EventJson[], count: number): EventJson[] {
  const end = log.findLastIndex((event) => !isAsking(event)) + 1;
  return [...log.slice(0, end - count), ...log.slice(end)];
}

function overtaken({ seats }: TableState): string {
  return seats.length > 1
    ? "The game moved on before your last move arrived, so it was taken back."
    : "This game was played on somewhere else meanwhile, so your last move here was taken back.";
}

import { ref, shallowRef } from "vue";
import { backend } from "../backend";
import type { TableChannel, TableMessage } from "../backend/backend";
import { isTemporary } from "../backend/errors";
import type { EventJson, PlayerList, Refusal, TableState, Update, Welcome } from "../backend/wire";
import { randomId } from "../ui/ids";
import { notify } from "../ui/notices";
import type { Stored } from "../ui/storage";
import { sentence } from "../ui/text";
import { applyEdits } from "./edits";
import { isSuggestionEvent } from "./events";
import { type PendingChange, type SavedProgress, savedProgress } from "./savedProgress";
import type { LocalState, TableSource } from "./source";
import { Stopwatch } from "./stopwatch";

const SLOW_DOWN_MS = 1000;

/**
 * This browser's connection to one table.
 *
 * Changes wait in a queue and are sent one at a time, each with the version that it answers. So none is played
 * twice, or on a position that the player did not see. The queue is stored, and outlasts a closed tab.
 */
export class Connection implements TableSource {
  readonly localState = shallowRef<LocalState | null>(null);
  readonly display = shallowRef<unknown>(null);
  readonly lastUpdate = shallowRef<{ kind: Update["kind"]; events: EventJson[] } | null>(null);
  readonly log = shallowRef<readonly EventJson[]>([]);
  readonly playerList = shallowRef<PlayerList | null>(null);
  readonly localSeats = shallowRef<number[]>([]);
  readonly replaying = false;
  readonly offline = ref(false);
  /** Whether the backend is slow to answer, which may be the start of being offline. */
  readonly stalled = ref(false);
  /** Why the backend is refusing this page for now, if it has said. */
  readonly delayReason = ref("");
  /** Why the channel does not open although the backend answers. */
  readonly blockedReason = ref("");
  /** Why the table cannot be played from here, once that is certain. */
  readonly finalRefusal = shallowRef<Refusal | null>(null);
  readonly stopwatch = new Stopwatch();

  private readonly channel: TableChannel;
  private readonly saved: Stored<SavedProgress>;
  /** The id of every change that has been in this tab's queue. */
  private readonly queued = new Set<string>();
  private joined = false;
  /** The seat whose view the next join asks for. */
  private wantedSeat: number | "any" = "any";
  /** The version that the sent change answers. `validUntil` is the latest version with the same position. */
  private sentVersion = -1;
  private validUntil = -1;
  private resending?: ReturnType<typeof setTimeout>;

  /** The purpose "send" only sends the stored changes, with the table out of sight. */
  constructor(
    readonly id: string,
    private readonly purpose: "play" | "watch" | "send" = "play",
  ) {
    this.saved = savedProgress(id);
    this.channel = backend.followTable(id, {
      seat: () => (purpose === "watch" ? null : this.wantedSeat),
      isWatched: () => this.isInSight,
      onStall: (stalled) => {
        this.stalled.value = stalled;
      },
      onMessage: (message) => this.onMessage(message),
      onDrop: () => this.onDrop(),
      onBlocked: (cause) => {
        this.blockedReason.value = cause && sentence(cause);
      },
    });
  }

  private get isInSight(): boolean {
    return this.purpose !== "send" && !document.hidden;
  }

  submit(type: PendingChange["type"], action?: string): void {
    if (!this.localState.value) return;
    const { state, pending } = this.localState.value;
    const id = randomId();
    if (type === "restart") this.stopwatch.set(0, false);
    this.setLocalState(state, [...pending, { id, type, action, clock: this.stopwatch.elapsed }]);
    if (!pending.length) this.sendNext();
  }

  /** Keeps the timer and the queue for the next visit. The timer runs only while the table is in sight. */
  save(): void {
    if (!this.localState.value || this.finalRefusal.value) return;
    const { state, pending } = this.localState.value;
    const clock = state.outcome ? state.clock : this.stopwatch.elapsed;
    this.stopwatch.set(clock, !state.outcome && state.seat !== null && this.isInSight);
    const kept = this.saved.read();
    const ownedByAnotherTab =
      kept.version >= state.version && kept.pending.some(({ id }) => !this.queued.has(id));
    if (state.seat === null || (ownedByAnotherTab && !pending.length)) return;
    this.saved.write({ version: state.version, clock, pending: [...pending], seat: state.seat });
  }

  wake(): void {
    this.channel.wake();
  }

  close(): void {
    this.save();
    this.joined = false;
    this.channel.close();
  }

  private setLocalState(state: TableState, pending: readonly PendingChange[]): void {
    for (const { id } of pending) this.queued.add(id);
    this.localState.value = { state, pending };
    this.save();
  }

  private sendNext(): void {
    clearTimeout(this.resending);
    if (!this.joined || !this.localState.value?.pending.length) return;
    const { state, pending } = this.localState.value;
    const [{ id, type, action, clock }] = pending;
    this.sentVersion = this.validUntil = state.version;
    this.channel.send({ type, action, request: id, version: state.version, clock });
  }

  private onDrop(): void {
    this.joined = false;
    this.offline.value = true;
  }

  private onMessage(message: TableMessage): void {
    if (message.type === "welcome") this.onWelcome(message);
    else if (message.type === "update") this.onUpdate(message);
    else if (message.type === "company") this.onPlayersChanged(message.company);
    else if (this.joined && ![401, 404].includes(message.status)) this.onChangeRefused(message);
    else this.onJoinRefused(message);
    this.followTurn();
  }

  private onWelcome({ state, display, log, lastRequest, company, others }: Welcome): void {
    if (state.seat === null && this.localSeats.value.length) {
      this.refuseForGood({ type: "refusal", request: null, status: 401, detail: "" });
      return;
    }
    const seats = [state.seat, ...others].filter((seat) => seat !== null).sort((a, b) => a - b);
    if (seats.join() !== this.localSeats.value.join()) this.localSeats.value = seats;
    this.wantedSeat = state.seat ?? "any";
    const before = this.localState.value;
    const known = before?.pending.length
      ? { version: before.state.version, pending: before.pending, seat: before.state.seat }
      : this.saved.read();
    // Only the seat that made a change is told whether it was stored.
    if (known.pending.length && this.switchTo(known.seat)) return;

    const clock = before ? this.stopwatch.elapsed : this.saved.read().clock;
    const stored = known.pending[0]?.id === lastRequest ? 1 : 0;
    const unsent = state.seat === null ? [] : known.pending.slice(stored);
    const current = state.version === known.version + stored;
    if (!current && unsent.length) notify(describeLostMove(state));
    this.stopwatch.set(current ? Math.max(clock, state.clock) : state.clock, false);
    this.display.value ??= display;
    this.playerList.value = company;
    this.log.value = log;
    this.lastUpdate.value = null;
    this.joined = true;
    this.offline.value = false;
    this.delayReason.value = "";
    this.setLocalState(state, current ? unsent : []);
    this.sendNext();
  }

  private onUpdate({ kind, request, events, edits }: Update): void {
    if (!this.localState.value) return;
    const { pending } = this.localState.value;
    const state = applyEdits(this.localState.value.state, edits);
    const mine = pending[0]?.id === request;
    if (!mine)
      this.stopwatch.set(Math.max(state.clock, kind === "restart" ? 0 : this.stopwatch.elapsed), false);
    this.lastUpdate.value = { kind, events };
    if (state.seats.length > 1) {
      const log = this.log.value;
      this.log.value = kind === "undo" ? withoutUndoneEvents(log, events.length) : [...log, ...events];
    }
    // A suggestion raises the version but keeps the position, so a change that was sent before it is still valid.
    const crossed = kind === "suggest";
    if (crossed && this.validUntil === state.version - 1) this.validUntil = state.version;
    // A delayed change was meant for the position before this update.
    const stale = !mine && !crossed && pending.length > 0 && this.delayReason.value !== "";
    if (stale) notify(describeLostMove(state));
    this.delayReason.value = "";
    this.setLocalState(state, stale ? [] : pending.slice(mine ? 1 : 0));
    if (mine) this.sendNext();
  }

  private onPlayersChanged(playerList: PlayerList): void {
    this.playerList.value = playerList;
    // Another of this screen's seats has been handed over. Joining again shows which are left.
    if (this.localSeats.value.some((seat) => !playerList.players[seat].connected)) this.rejoin();
  }

  private onChangeRefused({ request, status, detail }: Refusal): void {
    if (this.localState.value?.pending[0]?.id !== request) return;
    const { state, pending } = this.localState.value;
    this.delayReason.value = status === 429 ? sentence(detail) : "";
    if (status === 429) {
      this.resending = setTimeout(() => this.sendNext(), SLOW_DOWN_MS);
      return;
    }
    if (status === 409 && this.sentVersion < state.version && this.validUntil === state.version) {
      this.sendNext();
      return;
    }
    // One undo too many, or a move after the game has ended, is dropped without a notice.
    const harmless = status === 422 && (pending[0].type !== "play" || state.outcome !== null);
    if (!harmless) notify(status === 409 ? describeLostMove(state) : sentence(detail));
    this.setLocalState(state, harmless && pending[0].type !== "play" ? pending.slice(1) : []);
    this.sendNext();
  }

  private onJoinRefused(refusal: Refusal): void {
    const { status, detail } = refusal;
    if (isTemporary(refusal)) {
      this.delayReason.value = sentence(detail);
      this.onDrop();
    } else if (status === 401) {
      // The player has lost this seat. Joining again shows whether they have another.
      this.rejoin();
    } else this.refuseForGood(refusal);
  }

  private refuseForGood(refusal: Refusal): void {
    this.finalRefusal.value = refusal;
    this.close();
  }

  /** On a shared screen, joins again as the seat that is to move. */
  private followTurn(): void {
    if (!this.joined || !this.localState.value || this.localState.value.pending.length) return;
    const { toMove } = this.localState.value.state;
    if (toMove === null || this.playerList.value?.players[toMove].bot) return;
    this.switchTo(toMove);
  }

  /** Joins again as another of this screen's seats. Returns false if that is not one. */
  private switchTo(seat?: number | null): boolean {
    if (typeof seat !== "number" || seat === this.wantedSeat || !this.localSeats.value.includes(seat))
      return false;
    this.wantedSeat = seat;
    this.rejoin();
    return true;
  }

  private rejoin(): void {
    this.joined = false;
    this.channel.rejoin();
  }
}

/** Removes an undone action's events from the log. Later suggestion events are kept. */
function withoutUndoneEvents(log: readonly EventJson[], count: number): EventJson[] {
  const end = log.findLastIndex((event) => !isSuggestionEvent(event)) + 1;
  return [...log.slice(0, end - count), ...log.slice(end)];
}

function describeLostMove({ seats }: TableState): string {
  return seats.length > 1
    ? "The game moved on before your last move arrived, so it was taken back."
    : "This game was played on somewhere else meanwhile, so your last move here was taken back.";
}

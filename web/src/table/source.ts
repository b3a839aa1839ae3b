import type { Ref } from "vue";
import type { EventJson, TableState, Update } from "../backend/wire";
import type { Exercise } from "../exercises/exercise";
import type { PendingChange } from "./savedProgress";
import type { Stopwatch } from "./stopwatch";

/** A table as this screen knows it: the confirmed state, and the changes that are not confirmed yet. */
export interface LocalState {
  state: TableState;
  pending: readonly PendingChange[];
}

/** Where a game's table gets its state and submits its changes: a `Connection`, a replay or an `Exercise`. */
export interface TableSource {
  readonly id: string;
  readonly localState: Readonly<Ref<LocalState | null>>;
  /** The game's display data, which does not change during a match. */
  readonly display: Readonly<Ref<unknown>>;
  /** The kind and events of the update that led to the state. It is null after a welcome or a jump. */
  readonly lastUpdate: Readonly<Ref<{ kind: Update["kind"]; events: EventJson[] } | null>>;
  /** Every event so far. It is kept up only in a game with several seats. */
  readonly log: Readonly<Ref<readonly EventJson[]>>;
  readonly offline: Readonly<Ref<boolean>>;
  /** The seats that this screen holds. */
  readonly localSeats: Readonly<Ref<number[]>>;
  readonly stopwatch: Stopwatch;
  readonly replaying: boolean;
  /** The lesson or puzzle, if this is one. */
  readonly exercise?: Exercise;
  /** Queues a change to the table. `action` is for the type "play". */
  submit(type: PendingChange["type"], action?: string): void;
}

import type { Ref } from "vue";
import type { EventJson, TableState, Update } from "../backend/wire";
import type { Request } from "./progress";
import type { Stopwatch } from "./stopwatch";

/** One moment of a table: what the server has confirmed, and what it has still to answer. */
export interface Standing {
  state: TableState;
  pending: readonly Request[];
}

/** What a game's table draws from and plays through: a live connection, or a replay. */
export interface TableLink {
  readonly id: string;
  readonly standing: Readonly<Ref<Standing | null>>;
  readonly display: Readonly<Ref<unknown>>;
  readonly lastUpdate: Readonly<Ref<{ kind: Update["kind"]; events: EventJson[] } | null>>;
  /** Every event so far, in a game of several seats. */
  readonly log: Readonly<Ref<readonly EventJson[]>>;
  readonly offline: Readonly<Ref<boolean>>;
  /** The seats that this screen holds. */
  readonly held: Readonly<Ref<number[]>>;
  readonly stopwatch: Stopwatch;
  readonly replaying: boolean;
  request(type: Request["type"], action?: string): void;
}

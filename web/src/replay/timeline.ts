import type { EventJson, Replay, TableState } from "../backend/wire";
import { applyEdits } from "../table/edits";

/** A replay laid out so that any step is a look-up. Step N is the table after N frames. */
export class Timeline {
  readonly last: number;
  /** The steps after which another seat decides, with the first and the last. */
  readonly turns: number[];
  private readonly states: TableState[];
  private readonly events: EventJson[];
  private readonly logLengths = [0];

  constructor(readonly replay: Replay) {
    const { state, frames } = replay;
    this.last = frames.length;
    this.events = frames.flatMap(({ events }) => events);
    // States share whatever a frame left alone, so keeping them all costs little more than the frames.
    this.states = [{ ...state, version: 0 }];
    frames.forEach(({ edits, events }, step) => {
      this.states.push({ ...applyEdits(this.states[step], edits), version: step + 1 });
      this.logLengths.push(this.logLengths[step] + events.length);
    });
    this.turns = [...this.states.keys()].filter((step) => frames[step]?.seat !== frames[step - 1]?.seat);
  }

  stateAt(step: number): TableState {
    return this.states[step];
  }

  /** The events that led to the step. */
  eventsAt(step: number): EventJson[] {
    return this.replay.frames[step - 1]?.events ?? [];
  }

  logAt(step: number): EventJson[] {
    return this.events.slice(0, this.logLengths[step]);
  }

  /** Whether the step's state is what the table really looked like. */
  isExact(step: number): boolean {
    return step >= this.replay.exactFrom;
  }

  turnBefore(step: number): number {
    return this.turns.findLast((turn) => turn < step) ?? 0;
  }

  turnAfter(step: number): number {
    return this.turns.find((turn) => turn > step) ?? this.last;
  }
}

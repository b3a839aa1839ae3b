import type { Ref } from "vue";
import type { TableSource } from "./source";

/** The source of a replay. Its `lastUpdate` is null after a jump, which a table shows without animation. */
export interface ReplaySource extends TableSource {
  /** How fast the replay plays. 1 is the pace of a live game. */
  readonly speed: Readonly<Ref<number>>;
  /** Sets how many milliseconds the step just shown needs at a speed of 1. */
  setStepDuration(ms: number): void;
}

export function isReplay(link: TableSource): link is ReplaySource {
  return link.replaying;
}

import type { Ref } from "vue";
import type { TableLink } from "./link";

/** A replay's link. Its `lastUpdate` is null after a jump, which a table shows at once. */
export interface Reel extends TableLink {
  /** 1 is the pace of a game. */
  readonly speed: Readonly<Ref<number>>;
  /** The table says how many milliseconds the step just shown needs at that pace. */
  linger(ms: number): void;
}

export function isReel(link: TableLink): link is Reel {
  return link.replaying;
}

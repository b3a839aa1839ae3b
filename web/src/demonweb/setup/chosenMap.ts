import { shallowRef } from "vue";
import type { MapReply } from "../../wire";
import type { Pack } from "../packs";

export interface ChosenMap {
  laid: MapReply;
  pack: Pack;
  players: number;
}

/** Handed from the Maps page to the set-up form. A pack of one's own would not fit in an address. */
export const chosenMap = shallowRef<ChosenMap>();

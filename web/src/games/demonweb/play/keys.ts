import { nextTick, type Ref } from "vue";
import { commonKey } from "../../../table/keys";
import { onWindow } from "../../../ui/listen";
import type { Drawer } from "./drawers";
import { firstUsable } from "./focus";
import type { Game } from "./game";

const JUMPS: Record<string, [selector: string, drawer: Drawer | null]> = {
  h: [".hand", "hand"],
  m: [".map", null],
  r: [".market", "market"],
};

/** The table's keys. `end` is asked for, since ending a turn may need a warning first. */
export function useKeys(
  root: Readonly<Ref<HTMLElement | null>>,
  game: Game,
  drawer: Ref<Drawer | null>,
  end: () => void,
): void {
  async function jump(key: string): Promise<void> {
    const [selector, opens] = JUMPS[key];
    drawer.value = opens;
    await nextTick();
    const part = root.value?.querySelector(selector);
    (firstUsable(part) ?? firstUsable(part, "button"))?.focus();
  }

  onWindow("keydown", (event) => {
    const key = event.repeat ? "" : commonKey(event, game);
    if (key === "a") game.act("play-all");
    else if (key === "e") end();
    else if (key === "escape") game.suggesting.ignore();
    else if (key in JUMPS) jump(key);
  });
}

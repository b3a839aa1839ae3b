import { useEventListener } from "@vueuse/core";
import { nextTick, type Ref } from "vue";
import { handleCommonKey } from "../../../table/keys";
import type { Drawer } from "./drawers";
import { firstUsable } from "./focus";
import type { DemonwebTable } from "./table";

const JUMPS: Record<string, [selector: string, drawer: Drawer | null]> = {
  h: [".hand", "hand"],
  m: [".map", null],
  r: [".market", "market"],
};

/** Handles the table's keys. `end` ends the turn, with a warning first if one is due. */
export function useDemonwebKeys(
  root: Readonly<Ref<HTMLElement | null>>,
  table: DemonwebTable,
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

  useEventListener("keydown", (event) => {
    const key = event.repeat ? "" : handleCommonKey(event, table);
    if (key === "a") table.act("play-all");
    else if (key === "e") end();
    else if (key === "escape") table.suggestions.ignore();
    else if (key in JUMPS) jump(key);
  });
}

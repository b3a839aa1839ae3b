import { useEventListener } from "@vueuse/core";
import { handleCommonKey } from "../../../table/keys";
import type { Cell } from "../../../tiles/perspective";
import { sound } from "../../../ui/sound";
import type { Gestures } from "./gestures";
import type { SkirmishTable } from "./table";

const ARROWS: Record<string, Cell> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};

type Commands = Record<"cancel" | "replace" | "end" | "focusBoard", () => void>;

/** Handles the table's keys while the calling component is mounted. */
export function useSkirmishKeys(table: SkirmishTable, gestures: Gestures, commands: Commands): void {
  const { selection, opening, inspection, hotSeat, hasBacklog, replaying } = table;

  function pick(): void {
    if (hotSeat.nextSeat.value !== null) {
      if (!hasBacklog.value) hotSeat.revealHand();
    } else if (opening.asking.value) (opening.marked.value.length ? opening.swap : opening.keep)();
    else if (selection.cell.value) selection.choose(selection.cell.value);
    else if (!replaying) gestures.step([0, 0]);
  }

  function pickCard(slot: number): void {
    if (opening.asking.value) opening.toggle(slot);
    else selection.selectCard(slot);
    // Enter must now mean the cell, and not whichever button had the focus.
    commands.focusBoard();
  }

  useEventListener("keydown", (event) => {
    // The deck's form needs the arrows and the letters for itself.
    if (!table.dealt.value) return;
    const key = handleCommonKey(event, table);
    if (!key) return;
    const onButton = event.target instanceof HTMLButtonElement || event.target instanceof HTMLAnchorElement;
    if (!replaying && !opening.asking.value && key in ARROWS) {
      gestures.step(ARROWS[key]);
      commands.focusBoard();
    } else if (event.repeat) return;
    else if ((key === "enter" || key === " ") && !onButton) pick();
    else if (key === "escape") commands.cancel();
    else if (/^[1-7]$/.test(key) && table.actions.value.length) pickCard(Number(key) - 1);
    else if (key === "q" && table.actions.value.length) pickCard(selection.powerSlot);
    else if (key === "i") inspection.show(!inspection.open.value);
    else if (key === "r") commands.replace();
    else if (key === "e") commands.end();
    else if (key === "m") sound.muted = !sound.muted;
    else if (key === "t") selection.reach.value = !selection.reach.value;
    else return;
    event.preventDefault();
  });
}

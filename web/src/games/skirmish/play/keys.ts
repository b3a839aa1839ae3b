import { commonKey } from "../../../table/keys";
import type { Cell } from "../../../tiles/perspective";
import { onWindow } from "../../../ui/listen";
import { sound } from "../../../ui/sound";
import type { Duel } from "./duel";
import type { Gestures } from "./gestures";

const ARROWS: Record<string, Cell> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};

type Commands = Record<"cancel" | "replace" | "end" | "focusBoard", () => void>;

export function useKeys(duel: Duel, gestures: Gestures, commands: Commands): void {
  const { pointing, hotSeat, behind, replaying } = duel;

  function pick(): void {
    if (hotSeat.awaited.value !== null) {
      if (!behind.value) hotSeat.unveil();
    } else if (pointing.cell.value) pointing.choose(pointing.cell.value);
    else if (!replaying) gestures.step([0, 0]);
  }

  function pickCard(slot: number): void {
    pointing.selectCard(slot);
    // Enter must now mean the cell, and not whichever button had the focus.
    commands.focusBoard();
  }

  onWindow("keydown", (event) => {
    const key = commonKey(event, duel);
    if (!key) return;
    const onButton = event.target instanceof HTMLButtonElement || event.target instanceof HTMLAnchorElement;
    if (!replaying && key in ARROWS) {
      gestures.step(ARROWS[key]);
      commands.focusBoard();
    } else if (event.repeat) return;
    else if ((key === "enter" || key === " ") && !onButton) pick();
    else if (key === "escape") commands.cancel();
    else if (/^[1-6]$/.test(key) && duel.actions.value.length) pickCard(Number(key) - 1);
    else if (key === "r") commands.replace();
    else if (key === "e") commands.end();
    else if (key === "m") sound.muted = !sound.muted;
    else if (key === "t") pointing.reach.value = !pointing.reach.value;
    else return;
    event.preventDefault();
  });
}

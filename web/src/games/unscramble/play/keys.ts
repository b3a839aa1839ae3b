import { useEventListener } from "@vueuse/core";
import type { Point } from "../../../backend/wire";
import type { Direction } from "../board/tiles";
import type { Help } from "./hints";

export interface Commands {
  choose(key: string): void;
  step(way: Point): void;
  turn(direction: Direction): void;
  read(): void;
  undo(): void;
  redo(): void;
  restart(): void;
  goal(shown: boolean): void;
  toggle(aid: "numbers" | "markWrong"): void;
  ask(help: Help): void;
  pause(): void;
  dismissHelp(): void;
  zoom(factor: number): void;
  help(): void;
}

const ZOOM_STEP = 1.4;

/** Maps the puzzle's keys to the commands while the calling component is mounted. */
export function usePuzzleKeys(commands: Commands): void {
  // These commands repeat while their key is held.
  const repeating: Record<string, (event: KeyboardEvent) => void> = {
    arrowleft: () => commands.step({ x: -1, y: 0 }),
    arrowright: () => commands.step({ x: 1, y: 0 }),
    arrowup: () => commands.step({ x: 0, y: -1 }),
    arrowdown: () => commands.step({ x: 0, y: 1 }),
    z: ({ shiftKey }) => (shiftKey ? commands.redo() : commands.undo()),
    y: commands.redo,
    "+": () => commands.zoom(ZOOM_STEP),
    "=": () => commands.zoom(ZOOM_STEP),
    "-": () => commands.zoom(1 / ZOOM_STEP),
  };
  const single: typeof repeating = {
    ...Object.fromEntries([..."1234"].map((key) => [key, () => commands.choose(key)])),
    e: () => commands.turn(1),
    q: () => commands.turn(-1),
    enter: ({ shiftKey }) => commands.turn(shiftKey ? -1 : 1),
    " ": () => commands.goal(true),
    w: commands.read,
    h: () => commands.ask("hint"),
    s: () => commands.ask("show"),
    p: commands.pause,
    escape: commands.dismissHelp,
    r: commands.restart,
    n: () => commands.toggle("numbers"),
    m: () => commands.toggle("markWrong"),
    "0": () => commands.zoom(0),
    "?": commands.help,
  };

  useEventListener("keydown", (event) => {
    const typed = event.key.toLowerCase();
    // On a keyboard with another alphabet, or with no digits on the number row, a key is known by its position.
    const known = typed in repeating || typed in single || /^[a-z]$/.test(typed);
    const key = known ? typed : event.code.replace(/^(Digit|Key)/, "").toLowerCase();
    const command = repeating[key] ?? single[key];
    if (!command || event.altKey || document.querySelector("dialog[open]")) return;
    if ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y") return;
    if ((key === " " || key === "enter") && (event.target as Element).closest("button, a")) return;
    if (/^(arrow| |enter|escape)/.test(key) && (event.target as Element).closest("select")) return;
    event.preventDefault();
    if (!event.repeat || key in repeating) command(event);
  });
  useEventListener("keyup", ({ key }) => key === " " && commands.goal(false));
  useEventListener("blur", () => commands.goal(false));
}

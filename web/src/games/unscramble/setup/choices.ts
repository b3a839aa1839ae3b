import type { Level } from "../../../backend/wire";
import { Stored } from "../../../ui/storage";
import type { Options } from "../../registry";

/** The set-up form's answers, which are also the game's options. */
export interface Choices {
  /** A picture's id, or null for the numbers-only board. */
  picture: string | null;
  cells: number;
  scramble: Level["scramble"];
  operators: string[];
}

/** The choices as they were last left. A missing one takes the server's default. */
export const lastChoices = new Stored<Partial<Choices>>("unscramble.choices", {});

/** The game's options for the form's choices. */
export function optionsOf(choices: Choices): Options {
  const { picture, scramble } = choices;
  // With no picture to give the board a shape, it takes the screen's.
  const shape = picture ? { picture } : { aspect: innerWidth < innerHeight ? 0.7 : 1.5 };
  return scramble === "lesson" ? { ...shape, scramble } : { ...choices, ...shape };
}

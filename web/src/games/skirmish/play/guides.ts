// Reads the compact JSON that `guides_json.py` writes.
import type { ChoiceJson, PlaysJson, SkirmishDisplay, SkirmishGuides } from "../../../backend/wire";
import { type Cell, cellKey } from "../../../tiles/perspective";

/** The key of the only choice while a card waits for a further target. */
export const TARGET_KEY = "target";

export interface Overlay {
  /** A key of the display's styles. */
  style: string;
  cells: Cell[];
}

/** What would happen to one unit, or on one cell. */
export interface Forecast {
  at: Cell;
  tone: "harm" | "gain" | "plain" | "death";
  label: string;
  /** The same in words, to follow the unit's name. */
  detail: string;
  /** The card of a unit that would arrive on the cell. */
  card: string;
}

/** What a click on one cell plays. */
export interface Guide {
  action: string;
  isMove: boolean;
  overlays: Overlay[];
  forecasts: Forecast[];
  warning: string;
}

/** Something that can be selected. `over` and `hints` are by the cell's key. */
export interface Choice {
  origin?: Cell;
  resting: Overlay[];
  pointer: string;
  over: Record<string, Guide>;
  prompt: string;
  hints: Record<string, string>;
  elsewhere: string;
}

/** The markers for the other player's last action. */
export interface Acting {
  overlays: Overlay[];
  arcFrom?: Cell;
  arcTo?: Cell;
}

type Letters = SkirmishDisplay["letters"];

function mapValues<A, B>(source: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(source).map(([key, value]) => [key, change(value)]));
}

export function readOverlays(text: string, letters: Letters): Overlay[] {
  const words = text.split(" ").filter(Boolean);
  return words.map(([style, ...cells]) => ({ style, cells: cells.map((letter) => letters[letter]) }));
}

export function readActing({ acting }: SkirmishGuides, letters: Letters): Acting | undefined {
  if (!acting) return undefined;
  const overlays = readOverlays(acting.overlays, letters);
  return { overlays, arcFrom: letters[acting.arcFrom], arcTo: letters[acting.arcTo] };
}

export function readGuides(json: SkirmishGuides, letters: Letters) {
  const { texts } = json;
  const keyOf = (letter: string) => cellKey(letters[letter]);
  const forecasts = (json.forecasts as [string, Forecast["tone"], number, number, string][]).map(
    ([at, tone, label, detail, card]) => ({
      at: letters[at],
      tone,
      label: texts[label],
      detail: texts[detail],
      card,
    }),
  );

  function readPlays(plays: PlaysJson): [string, Guide][] {
    return [...plays.cells].map((letter, place) => {
      const entry = plays.at ? 0 : place;
      const guide = {
        action: `${plays.start} ${keyOf(plays.at ?? letter)}`,
        isMove: plays.start.startsWith("move "),
        overlays: readOverlays(plays.overlays[entry], letters),
        forecasts: plays.forecasts?.[entry].map((number) => forecasts[number]) ?? [],
        warning: texts[plays.warnings?.[letter] ?? -1] ?? "",
      };
      return [keyOf(letter), guide];
    });
  }

  function readChoice(choice: ChoiceJson): Choice {
    const hints = (choice.hints as [number, string][]).flatMap(([text, cells]) =>
      [...cells].map((letter) => [keyOf(letter), texts[text]]),
    );
    return {
      origin: letters[choice.origin],
      resting: readOverlays(choice.resting, letters),
      pointer: choice.pointer,
      over: Object.fromEntries(choice.plays.flatMap(readPlays)),
      prompt: texts[choice.prompt],
      hints: Object.fromEntries(hints),
      elsewhere: texts[choice.elsewhere],
    };
  }

  const previews: Record<string, Overlay[]> = {};
  for (const [letter, text] of Object.entries(json.previews))
    previews[keyOf(letter)] = readOverlays(text, letters);
  return {
    pointer: json.pointer,
    previews,
    choices: mapValues(json.choices, readChoice),
    refusals: mapValues(json.refusals, (number) => texts[number]),
    marks: json.marks,
    notes: json.notes,
    costs: new Map(Object.entries(json.costs)),
    prompt: json.prompt,
    warning: json.warning,
  };
}

export type Guides = ReturnType<typeof readGuides>;

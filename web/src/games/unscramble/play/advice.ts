import type {
  AnchorDisplay,
  OperatorDisplay,
  UnscrambleDisplay,
  UnscrambleView,
} from "../../../backend/wire";
import { count } from "../../../ui/text";
import type { Turn } from "../board/tiles";

export interface Advice {
  title: string;
  text: string;
  markedTurn?: Turn;
  /** The button to highlight: an operator's id, or "undo". */
  button?: string;
}

/** The prompt for a lesson's next step, or a level's line of teaching. Any other puzzle has none. */
export function adviceFor(
  { lesson, operators, level }: UnscrambleDisplay,
  { lessonStep }: UnscrambleView,
  chosen: OperatorDisplay,
  touch: boolean,
  pointed: AnchorDisplay | null,
): Advice | null {
  if (lessonStep === undefined) return level && { title: "", text: level.text };
  if (lessonStep === null) {
    return { title: "Not that one.", text: `Take it back with Undo${touch ? "" : " (Z)"}.`, button: "undo" };
  }
  const step = lesson[lessonStep];
  const title = lesson.length > 1 ? `${lessonStep + 1} of ${lesson.length}.` : "";
  const operator = operators.find(({ id }) => id === step.operator) as OperatorDisplay;
  if (operator !== chosen) {
    const key = touch ? "" : `, or press ${operator.key}`;
    const text = `Each shape turns different tiles. Choose ${operator.title}${key}.`;
    return { title, text, button: operator.id };
  }
  const anchor = operator.anchors.find(({ id }) => id === step.anchor) as AnchorDisplay;
  const clockwise = step.direction > 0;
  const way = clockwise ? "clockwise" : "counter-clockwise";
  const [click, key] = clockwise ? ["Click", "E"] : ["Right-click", "Q"];
  const byMouse = `${click} the gold marker to turn its tiles ${way}. By keyboard: the arrows, then ${key}.`;
  const byTouch =
    pointed === anchor
      ? `Drag ${way} inside the dashed circle, or tap the gold marker.`
      : `Tap the gold marker to turn its tiles ${way}.`;
  const line = level?.guide[lessonStep];
  const how = touch ? "Tap the marker." : `${click} the marker, or use the arrows and ${key}.`;
  const text = line ? `${line} ${touch && lessonStep ? "" : how}` : touch ? byTouch : byMouse;
  return { title, text, markedTurn: { anchor, direction: clockwise ? 1 : -1 } };
}

export const UNSAVED: Advice = { title: "Solved,", text: "waiting to be saved." };

/** The prompt for a hint. The hint's operator is already chosen, and so is its pivot unless the pointer has moved. */
export function adviceForHint(
  turn: Turn | null,
  left: number,
  touch: boolean,
  pointed: AnchorDisplay | null,
): Advice {
  if (!turn) return { title: "Thinking…", text: "A large board takes a little while." };
  const [way, click, key] =
    turn.direction > 0 ? ["clockwise", "click it", "E"] : ["counter-clockwise", "right-click it", "Q"];
  const how = touch ? ": tap it" : `: ${click}${pointed === turn.anchor ? `, or press ${key}` : ""}`;
  return {
    title: `${count(left, "move")} to go.`,
    text: `Turn the gold marker ${way}${how}.`,
    markedTurn: turn,
  };
}

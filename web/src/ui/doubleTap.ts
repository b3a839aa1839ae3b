import { distance } from "./geometry";

/** The longest gap in a double tap, from the end of one press to the start of the next. */
export const DOUBLE_TAP_MS = 500;
const MOUSE_REACH_PX = 12;
const FINGER_REACH_PX = 40;

const placeOf = ({ clientX, clientY }: MouseEvent) => ({ x: clientX, y: clientY });

/** How far from this press the second half of a double tap may land. */
export const reachOf = ({ pointerType }: PointerEvent) =>
  pointerType === "mouse" ? MOUSE_REACH_PX : FINGER_REACH_PX;

/** Whether `second` follows `first` so soon and so near that the player cannot have aimed it afresh. */
export function isDoubleTap(first: PointerEvent, second: PointerEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    distance(placeOf(first), placeOf(second)) <= reachOf(second)
  );
}

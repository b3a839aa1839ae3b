import { type Ref, shallowRef } from "vue";
import type { Point } from "../../../../backend/wire";
import { DRAG_PX, distance, pointIn } from "../../../../ui/geometry";

/** Follows a press on one of a board's locations. A press that never moves is left to be a click. */
export function useDragging(
  board: Readonly<Ref<HTMLElement | null>>,
  drop: (index: number, at: Point) => void,
) {
  /** The location that is being dragged, and where it is, as fractions of the board. */
  const drag = shallowRef<{ index: number; at: Point }>();
  let press: { index: number; from: Point; origin: Point } | undefined;
  let hasDragged = false;

  function down(event: PointerEvent, index: number, origin: Point): void {
    if (!event.isPrimary || event.button || !board.value) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    press = { index, origin, from: pointIn(board.value, event) };
    hasDragged = false;
  }

  function move(event: PointerEvent): void {
    if (!press || !event.isPrimary || !board.value) return;
    const { index, from, origin } = press;
    const now = pointIn(board.value, event);
    hasDragged ||= distance(from, now) >= DRAG_PX;
    if (!hasDragged) return;
    const { clientWidth: width, clientHeight: height } = board.value;
    drag.value = {
      index,
      at: { x: origin.x + (now.x - from.x) / width, y: origin.y + (now.y - from.y) / height },
    };
  }

  function cancel(): void {
    press = undefined;
    drag.value = undefined;
  }

  function up(): void {
    if (drag.value) drop(drag.value.index, drag.value.at);
    cancel();
  }

  /** Whether the click only ends a drag. A click from a key has a `detail` of 0. */
  const endsDrag = (event: MouseEvent) => hasDragged && event.detail > 0;

  return { drag, down, move, up, cancel, endsDrag };
}

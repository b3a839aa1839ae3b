import { useEventListener } from "@vueuse/core";
import { shallowRef } from "vue";
import type { Point } from "../../../backend/wire";
import { type Cell, cellKey } from "../../../tiles/perspective";
import { clamp, distance } from "../../../ui/geometry";
import { pickFigure } from "../arena/silhouettes";
import { playSound } from "../sounds";
import type { SkirmishTable } from "./table";

const DRAG_PX = 20;
const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PX = 6;
// This is less than a cell, so that a quick second tap can still move the unit to the next cell.
const DOUBLE_TAP_PX = 18;

interface Press {
  start: Point;
  /** It is left out for a press on a card. */
  onField?: PointerEvent;
  /** The press itself made the selection, so its release is not a second click. */
  selected: boolean;
  dragging: boolean;
  /** The action that was already being previewed. */
  shown?: string;
  /** The cell under the pointer as it went down. A click means this cell, even if the board has moved since. */
  cell?: Cell;
  unit?: Cell;
}

/** Turns clicks, drags and touches into selections and actions. `toStage` gives an event's point on the stage. */
export function useGestures(
  { selection, perspective, view, display, cards, inspection, actions }: SkirmishTable,
  toStage: (event: MouseEvent) => Point,
) {
  const pointer = shallowRef<Point>();
  let press: Press | undefined;
  /** The last press, if it picked a unit, or showed or played an action. */
  let effective: PointerEvent | undefined;

  const onScreen = ({ clientX, clientY }: MouseEvent) => ({ x: clientX, y: clientY });
  const cellAt = (point: Point) => pickFigure(perspective, display.figures, cards, view.value.units, point);
  const occupied = (cell?: Cell) => !!selection.unitAt(cell);
  const unitUnder = (point: Point) =>
    occupied(cellAt(point)) ? cellAt(point) : perspective.pickUnit(point, occupied);

  function track(event: PointerEvent): Point {
    const point = toStage(event);
    const covered = !press && !(event.target as Element).closest?.("[data-field]");
    // The cell that is being read about stays, while the pointer goes to read about it.
    if (covered && (inspection.open.value || event.pointerType === "touch")) return point;
    pointer.value = point;
    selection.point(covered ? undefined : cellAt(point));
    return point;
  }

  useEventListener("pointermove", (event) => {
    if (press) press.dragging ||= distance(onScreen(event), press.start) >= DRAG_PX;
    // A finger that has not begun to drag keeps the cell that it pressed.
    const resting = press && !press.dragging && event.pointerType === "touch";
    if (event.isPrimary && !resting) track(event);
  });

  useEventListener("pointerup", (event) => {
    const ended = press;
    press = undefined;
    if (event.pointerType === "mouse") playSound("click");
    if (!ended || (ended.selected && !ended.dragging)) return;
    const cell = ended.dragging ? cellAt(toStage(event)) : ended.cell;
    const guide = selection.guideAt(cell);
    const dropsOn = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>("[data-replace]");
    // A finger cannot hover, so its first tap on a target shows what would happen.
    const previewing =
      event.pointerType === "touch" &&
      guide?.forecasts.length &&
      !guide.isMove &&
      ended.shown !== guide.action;
    if (!ended.dragging) {
      const idle = !selection.selected.value;
      if (guide) effective = ended.onField;
      if (previewing) selection.previewed.value = guide.action;
      else selection.choose(cell, ended.unit);
      // A tap that can mean nothing else asks what is there.
      if (cell && idle && !selection.selected.value) inspection.show(!!inspection.atCursor.value);
    } else if (guide) selection.choose(cell);
    else if (dropsOn?.matches(":enabled")) dropsOn.click();
    else if (!cell || cellKey(cell) !== cellKey(selection.choice.value?.origin ?? [])) selection.drop(cell);
    // A lifted finger sends no more moves, so the cell is cleared here.
    if (event.pointerType === "touch" && guide?.action && (ended.dragging || !previewing))
      selection.point(undefined);
  });

  // A second finger makes a pinch, which plays nothing.
  useEventListener("pointerdown", ({ isPrimary }) => {
    if (!isPrimary) press = undefined;
  });

  useEventListener("pointercancel", () => {
    press = undefined;
  });

  return {
    pointer,
    pressField(event: PointerEvent): void {
      if (event.button !== 0 || !event.isPrimary) return;
      const [shown, before] = [selection.previewed.value, selection.selected.value];
      inspection.looked.value = undefined;
      inspection.show(false);
      const point = track(event);
      const [cell, unit] = [cellAt(point), unitUnder(point)];
      const key = `unit:${selection.unitAt(unit)?.id}`;
      const aiming = selection.guide.value || (cell && selection.selectedCard.value);
      const selected = !aiming && key !== before && selection.selectUnit(unit);
      const start = onScreen(event);
      // The second half of a double click does nothing, since the player has not seen what the first did.
      const double =
        effective &&
        event.timeStamp - effective.timeStamp < DOUBLE_CLICK_MS &&
        distance(start, onScreen(effective)) <
          (event.pointerType === "mouse" ? DOUBLE_CLICK_PX : DOUBLE_TAP_PX);
      effective = selected ? event : undefined;
      press = {
        start,
        onField: event,
        selected: selected || Boolean(double),
        dragging: false,
        shown,
        cell,
        unit,
      };
    },
    pressCard(event: PointerEvent, number: number): void {
      if (event.button !== 0 || !event.isPrimary) return;
      selection.point(undefined);
      pointer.value = undefined;
      const card = selection.cardIn(number);
      // A card that cannot be picked now can still be read.
      if (card && (!actions.value.length || selection.targeting.value)) {
        inspection.looked.value = { card };
        inspection.show(true);
        return;
      }
      const selected = selection.slot.value !== number;
      if (selected) selection.selectCard(number);
      press = { start: onScreen(event), selected, dragging: false };
    },
    cancel(): void {
      press = undefined;
      inspection.show(false);
      selection.cancel();
    },
    /** Moves the keyboard's cursor right and up the screen. It first appears on the selected unit or on one's general. */
    step(way: Cell): void {
      const by = perspective.stepOf(way);
      inspection.looked.value = undefined;
      const home = selection.choice.value?.origin ??
        view.value.units.find(({ id }) => id === view.value.seat)?.at ?? [0, 0];
      const next =
        selection.cell.value?.map((at, axis) => clamp(at + by[axis], 0, display.kit.board[axis] - 1)) ?? home;
      selection.point(next);
      pointer.value = perspective.project(next);
    },
  };
}

export type Gestures = ReturnType<typeof useGestures>;

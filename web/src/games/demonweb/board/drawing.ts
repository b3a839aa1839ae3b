import { ref, shallowRef } from "vue";
import { post } from "../../../backend/api";
import type { DemonwebDisplay, DrawingReply } from "../../../backend/wire";
import { oneAtATime } from "../../../ui/latest";
import { report } from "../../../ui/notices";
import { explained } from "../../../ui/words";

/** The map as Python draws it. Each turn of it is a drawing of its own, since its words stay upright. */
export function useDrawing(display: DemonwebDisplay, screen: () => number) {
  const drawing = shallowRef<DrawingReply>();
  const trouble = ref("");
  const drawn = new Map<number | undefined, DrawingReply>();
  let wanted: number | undefined;

  const load = oneAtATime(async () => {
    try {
      const request = { ...display.drawing, turn: wanted, screen: screen() };
      drawing.value = drawn.get(wanted) ?? (await post<DrawingReply>("/api/tools/demonweb-drawing", request));
      drawn.set(drawing.value.turn, drawing.value);
      wanted ??= drawing.value.turn;
      trouble.value = "";
    } catch (error) {
      wanted = drawing.value?.turn;
      if (drawing.value) report(error);
      else trouble.value = explained(error);
    }
  });

  function turnBy(steps: number): void {
    if (wanted === undefined) return;
    wanted = (wanted + steps + 6) % 6;
    load();
  }

  return { drawing, trouble, load, turnBy };
}

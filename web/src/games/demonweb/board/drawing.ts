import { ref, shallowRef } from "vue";
import { backend } from "../../../backend";
import type { DemonwebDisplay, DrawingReply } from "../../../backend/wire";
import { showError } from "../../../ui/notices";
import { oneAtATime } from "../../../ui/oneAtATime";
import { errorSentence } from "../../../ui/text";

/** Loads Python's drawing of the map. Each rotation is a separate drawing, since the labels stay upright. */
export function useDrawing(display: DemonwebDisplay, screen: () => number) {
  const drawing = shallowRef<DrawingReply>();
  const failure = ref("");
  const drawn = new Map<number | undefined, DrawingReply>();
  let wanted: number | undefined;

  const load = oneAtATime(async () => {
    try {
      const request = { ...display.drawing, turn: wanted, screen: screen() };
      drawing.value = drawn.get(wanted) ?? (await backend.runTool<DrawingReply>("demonweb-drawing", request));
      drawn.set(drawing.value.turn, drawing.value);
      wanted ??= drawing.value.turn;
      failure.value = "";
    } catch (error) {
      wanted = drawing.value?.turn;
      if (drawing.value) showError(error);
      else failure.value = errorSentence(error);
    }
  });

  function turnBy(steps: number): void {
    if (wanted === undefined) return;
    wanted = (wanted + steps + 6) % 6;
    load();
  }

  return { drawing, failure, load, turnBy };
}

import { computed, type Ref } from "vue";
import type { Point } from "../../../backend/wire";
import type { Cell } from "../../../tiles/perspective";
import { useSkirmishTable } from "../play/table";

const CHEST_HEIGHT = 24;
const OPPONENT_COLOUR = "#D22846";

/** The props of the aiming arc: the opponent's while their move is shown, or else the player's own. */
export function useAimArc(
  toStage: (point: Pick<MouseEvent, "clientX" | "clientY">) => Point,
  walking: Readonly<Ref<boolean>>,
  pointer: () => Point | undefined,
) {
  const { perspective, selection, animation } = useSkirmishTable();
  const { acting } = animation;

  function middleOf(selector: string): Point | undefined {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && toStage({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 3 });
  }

  function chestPoint(cell: Cell): Point {
    const { x, y } = perspective.project(cell);
    return { x, y: perspective.isFlat ? y : y - CHEST_HEIGHT };
  }

  return computed(() => {
    const acted = acting.value;
    if (acted?.arcTo) {
      const start = acted.arcFrom ? chestPoint(acted.arcFrom) : middleOf("header [data-active=true]");
      return start && { start, end: chestPoint(acted.arcTo), opacity: 200, colour: OPPONENT_COLOUR };
    }
    const [choice, cell] = [selection.choice.value, selection.cell.value];
    if (!choice || walking.value) return undefined;
    const locked = cell && selection.guide.value?.isMove === false;
    const start = choice.origin
      ? chestPoint(choice.origin)
      : middleOf(`[data-slot="${selection.slot.value}"]`);
    const end = locked ? chestPoint(cell) : !choice.origin && pointer();
    return start && end ? { start, end, opacity: locked ? 200 : 150, colour: "#fff" } : undefined;
  });
}

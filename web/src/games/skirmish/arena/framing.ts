import { useResizeObserver } from "@vueuse/core";
import { computed, type Ref, ref, watchEffect } from "vue";
import type { Point } from "../../../backend/wire";
import { flatProjection, tiltedProjection } from "../../../tiles/perspective";
import { useSkirmishTable } from "../play/table";
import { TILE } from "./placement";

// The part of the tilted stage that must be seen: the board, and the heads of the far row.
const BOARD_AREA = { x: 152, y: 84, width: 976, height: 560 };
// This much is kept free on each side, so that the details of a card hide no unit.
const GUTTER_PX = 135;
const SCALE_STEPS = 80;
// A flat board's cells may be this much longer one way than the other, so that it fills the screen.
const MOST_STRETCH = 1.9;
const TURNS = { flat: 0, "west below": 1, "east below": -1 };
const RIM_PX = 3;
const LEAST_TEXT_PX = 12.1;

type ElementRef = Readonly<Ref<HTMLElement | null>>;

/** Picks the projection, and scales and places the stage, which is `frame`, so that the board fills `field`. */
export function useFraming(field: ElementRef, frame: ElementRef) {
  const { display, perspective, animation, shape, hotSeat } = useSkirmishTable();
  const { kit } = display;
  const size = ref({ width: 1, height: 1 });
  useResizeObserver(field, ([{ contentRect }]) => {
    size.value = { width: contentRect.width, height: contentRect.height };
  });

  function tilted() {
    const { width, height } = size.value;
    const most = Math.min((width - 2 * GUTTER_PX) / BOARD_AREA.width, height / BOARD_AREA.height);
    // In these steps the stage is whole pixels both ways, so the canvas is never stretched.
    const scale = Math.max(1, Math.floor(most * SCALE_STEPS)) / SCALE_STEPS;
    const middle = { x: BOARD_AREA.x + BOARD_AREA.width / 2, y: BOARD_AREA.y + BOARD_AREA.height / 2 };
    return { scale, middle, projection: tiltedProjection(kit) };
  }

  function flat(turn: number) {
    const [across, down] = turn ? [...kit.board].reverse() : kit.board;
    const share = (room: number, cells: number) => Math.max(1, Math.floor((room - 2 * RIM_PX) / cells));
    const [wide, high] = [share(size.value.width, across), share(size.value.height, down)];
    const scale = Math.min(wide, high) / TILE;
    const [width, height] = [wide, high].map(
      (side) => Math.min(side, Math.floor(TILE * scale * MOST_STRETCH)) / scale,
    );
    const projection = flatProjection(kit.board, { width, height }, turn);
    return { scale, middle: { x: projection.stage[0] / 2, y: projection.stage[1] / 2 }, projection };
  }

  // A shared screen turns when the next player takes it, so that the last one can watch their turn end.
  const bottomSeat = ref(animation.viewer.value);
  watchEffect(() => {
    if (!hotSeat.hidden.value) bottomSeat.value = animation.viewer.value;
  });
  const lie = computed(() => {
    if (shape.value === "upright") return bottomSeat.value ? "east below" : "west below";
    return shape.value === "wide" ? "tilted" : "flat";
  });
  const framing = computed(() => (lie.value === "tilted" ? tilted() : flat(TURNS[lie.value])));
  watchEffect(() => {
    perspective.projection.value = framing.value.projection;
  });

  /** The size of the board's text, in the stage's pixels. */
  const textSize = computed(() =>
    Math.max(lie.value === "tilted" ? 15.5 : 19, LEAST_TEXT_PX / framing.value.scale),
  );
  const style = computed(() => {
    const { scale, middle, projection } = framing.value;
    return {
      left: `${Math.round(size.value.width / 2 - scale * middle.x)}px`,
      top: `${Math.round(size.value.height / 2 - scale * middle.y)}px`,
      width: `${scale * projection.stage[0]}px`,
      height: `${scale * projection.stage[1]}px`,
      "--scale": scale,
      "--badge": `${textSize.value}px`,
      "--step": `${animation.stepMs.value}ms`,
    };
  });

  /** Converts a point in the window to the stage's pixels. */
  function toStage({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { left, top } = (frame.value as HTMLElement).getBoundingClientRect();
    return { x: (clientX - left) / framing.value.scale, y: (clientY - top) / framing.value.scale };
  }

  return { style, lie, textSize, toStage };
}

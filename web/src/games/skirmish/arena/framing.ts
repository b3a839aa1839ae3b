import { useMediaQuery, useResizeObserver } from "@vueuse/core";
import { computed, type Ref, ref, watchEffect } from "vue";
import type { Point } from "../../../backend/wire";
import { useSkirmishTable } from "../play/table";

// The part of the stage that must be seen: the board, and the heads of the far row.
const BOARD_AREA = { x: 152, y: 84, width: 976, height: 560 };
const SCALE_STEPS = 80;
// An upright screen stretches the rows by up to this much, so that no figure hides another.
const MOST_STRETCH = 1.6;
const HORIZON = 120;

type ElementRef = Readonly<Ref<HTMLElement | null>>;

/** Scales and places the stage, which is `frame`, so that the board fills `field`. */
export function useFraming(field: ElementRef, frame: ElementRef) {
  const { display, perspective, animation } = useSkirmishTable();
  const { kit } = display;
  const { stepMs } = animation;
  const size = ref({ width: 1, height: 1 });
  useResizeObserver(field, ([{ contentRect }]) => {
    size.value = { width: contentRect.width, height: contentRect.height };
  });

  const scale = computed(() => {
    const most = Math.min(size.value.width / BOARD_AREA.width, size.value.height / BOARD_AREA.height);
    // In these steps the stage is whole pixels both ways, so the canvas is never stretched.
    return Math.max(1, Math.floor(most * SCALE_STEPS)) / SCALE_STEPS;
  });
  const { stretch } = perspective;
  const upright = useMediaQuery("(orientation: portrait)");
  watchEffect(() => {
    const most = Math.min(MOST_STRETCH, size.value.height / scale.value / BOARD_AREA.height);
    const pixels = scale.value * kit.stage[1];
    stretch.value = upright.value ? Math.max(1, Math.floor(most * pixels) / pixels) : 1;
  });
  const style = computed(() => ({
    left: `${Math.round(size.value.width / 2 - scale.value * (BOARD_AREA.x + BOARD_AREA.width / 2))}px`,
    top: `${Math.round(size.value.height / 2 - scale.value * stretch.value * (BOARD_AREA.y + BOARD_AREA.height / 2))}px`,
    width: `${scale.value * kit.stage[0]}px`,
    height: `${scale.value * stretch.value * kit.stage[1]}px`,
    "--stretch": stretch.value,
    "--horizon": `${scale.value * HORIZON}px`,
    "--scale": scale.value,
    // On a phone, numbers at the stage's own size could not be read.
    "--badge": `${Math.max(15.5, 9.5 / scale.value)}px`,
    "--step": `${stepMs.value}ms`,
  }));

  /** Converts a point in the window to the stage's pixels. */
  function toStage({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { left, top } = (frame.value as HTMLElement).getBoundingClientRect();
    return { x: (clientX - left) / scale.value, y: (clientY - top) / scale.value };
  }

  return { style, toStage };
}

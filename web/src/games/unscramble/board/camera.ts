import type { UnscrambleDisplay } from "../../../backend/wire";
import { Camera } from "../../../ui/camera";

// A panorama on a small board would leave the tiles tiny, so its far ends are not shown.
const WIDEST_FRAME = 2;
const LARGEST_TILE_PX = 110;

/** A camera for the board. Its scale is the tile size in pixels. */
export function cameraFor({ frame, board, look }: UnscrambleDisplay): Camera {
  const width = Math.min(frame.width, WIDEST_FRAME * board.width);
  const height = Math.min(frame.height, WIDEST_FRAME * board.height);
  return new Camera({ x: -width / 2, y: -height / 2, width, height }, look.screenMarginPx, LARGEST_TILE_PX);
}

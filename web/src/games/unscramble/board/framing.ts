import type { UnscrambleDisplay } from "../../../backend/wire";
import { Camera } from "../../../ui/camera";

// A panorama on a small board would leave the tiles tiny, so its far ends are not shown.
const WIDEST_FRAME = 2;
const LARGEST_TILE_PX = 110;

/** Its scale is the tile size. The frame holds the padded board, so fitting it suits both picture and screen. */
export function cameraFor({ frame, board, look }: UnscrambleDisplay): Camera {
  const width = Math.min(frame.width, WIDEST_FRAME * board.width);
  const height = Math.min(frame.height, WIDEST_FRAME * board.height);
  return new Camera({ width, height }, look.screenMarginPx, LARGEST_TILE_PX);
}

import type { Extent, UnscrambleDisplay } from "../../../backend/wire";

// Some drivers draw larger textures black.
const LARGEST_TEXTURE = 4096;
export const NUMBER_FONT = '600 64px "Outfit Variable", sans-serif';

/** The numbers-only board's colours at its four corners, in reading order. */
export const NUMBER_COLOURS = ["#ffd98a", "#ff9b85", "#7fd8cf", "#a99cf5"];

export interface FaceOptions {
  display: UnscrambleDisplay;
  frame: Extent;
  picture: ImageBitmap | null;
  numbers: boolean;
  /** Device pixels for one tile size. */
  scale: number;
}

/**
 * Paints every tile's face at its home cell, at its size on screen. A tile shows its hex of this one texture
 * wherever it goes, so a solved board is the picture pixel for pixel.
 */
export function paintFaces({ display, frame, picture, numbers, scale }: FaceOptions): HTMLCanvasElement {
  const fitting = Math.min(scale, LARGEST_TEXTURE / Math.max(frame.width, frame.height));
  const sheet = document.createElement("canvas");
  sheet.width = Math.max(1, Math.round(frame.width * fitting));
  sheet.height = Math.max(1, Math.round(frame.height * fitting));
  // This flag keeps the canvas in main memory, where it outlives a lost graphics context.
  const context = sheet.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.translate(sheet.width / 2, sheet.height / 2);
  context.scale(sheet.width / frame.width, sheet.height / frame.height);
  context.imageSmoothingQuality = "high";
  if (picture) {
    const { width, height } = display.frame;
    context.drawImage(halvedTowards(picture, width * fitting), -width / 2, -height / 2, width, height);
  } else {
    const { width, height } = display.board;
    context.drawImage(cornerColours(), -width, -height, 2 * width, 2 * height);
  }
  if (numbers || !picture) drawNumbers(context, display, picture !== null);
  return sheet;
}

/**
 * Halves the picture until it is less than twice that wide. Firefox skips pixels when it shrinks by more than
 * half in one step, which makes fine detail jagged.
 */
function halvedTowards(picture: ImageBitmap | HTMLCanvasElement, width: number): CanvasImageSource {
  if (picture.width < 2 * Math.max(1, width)) return picture;
  const half = document.createElement("canvas");
  half.width = Math.ceil(picture.width / 2);
  half.height = Math.ceil(picture.height / 2);
  const context = half.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(picture, 0, 0, half.width, half.height);
  return halvedTowards(half, width);
}

/** A canvas of two by two pixels, which scaling blends into a gradient. */
function cornerColours(): HTMLCanvasElement {
  const corners = document.createElement("canvas");
  corners.width = corners.height = 2;
  const context = corners.getContext("2d") as CanvasRenderingContext2D;
  NUMBER_COLOURS.forEach((colour, corner) => {
    context.fillStyle = colour;
    context.fillRect(corner % 2, corner >> 1, 1, 1);
  });
  return corners;
}

function drawNumbers(
  context: CanvasRenderingContext2D,
  { cells }: UnscrambleDisplay,
  overPicture: boolean,
): void {
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  const shrink = (overPicture || cells.length > 999 ? 0.5 : 0.56) / 64;
  context.font = NUMBER_FONT;
  context.textAlign = "center";
  context.lineJoin = "round";
  context.lineWidth = 13;
  context.strokeStyle = "rgb(12 14 22 / 0.85)";
  context.fillStyle = overPicture ? "#fff" : "#1b1d2b";
  // A number stands above the pivot marker, which keeps it readable and shows which way is up.
  cells.forEach(({ x, y }, home) => {
    context.save();
    context.translate(x, y);
    context.scale(shrink, shrink);
    // A full stop keeps a turned 6 from being read as 9.
    const number = String(home + 1).replace(/^8*[69][689]*$/, "$&.");
    if (overPicture) context.strokeText(number, 0, -22);
    context.fillText(number, 0, -22);
    context.restore();
  });
}

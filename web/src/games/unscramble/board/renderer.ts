import type { AnchorDisplay } from "../../../backend/wire";
import type { Camera } from "../../../ui/camera";
import { clamp } from "../../../ui/geometry";
import { reducedMotion } from "../../../ui/motion";
import type { WebGLCanvas } from "../../../ui/webglCanvas";
import { STEP } from "../hex";
import { paintFaces } from "./faceTexture";
import { changedRect, type FrameState } from "./frameState";
import type { MotionQueue } from "./motionQueue";
import { Scene } from "./scene";
import type { BoardIndex } from "./tiles";

/** What the player has chosen to see. */
export interface BoardOptions {
  pivots: readonly AnchorDisplay[];
  pointed: AnchorDisplay | null;
  /** Tiles that are following a finger. */
  twist: FrameState["lifted"];
  numbers: boolean;
  markWrong: boolean;
  goal: boolean;
  solved: boolean;
}

// Painting takes several frames, so a zoom or a resize stretches the old faces until it pauses this long.
const REPAINT_MS = 120;
const REVEAL_MS = 700;
const NO_PIVOTS: readonly AnchorDisplay[] = [];

const easeOut = (t: number) => 1 - (1 - t) ** 2.4;
const easeInOut = (t: number) => (1 - Math.cos(Math.PI * t)) / 2;

/** Draws the board: once for each change, and each frame only while something moves. */
export class BoardRenderer {
  private readonly scene: Scene;
  private frame = 0;
  private lastTime = 0;
  private revealShare: number;
  private painted = { scale: 0, numbers: false };
  /** The frame that the canvas shows. It is unset when the whole canvas must be drawn again. */
  private onCanvas?: FrameState;
  private repaint?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly canvas: WebGLCanvas,
    private readonly picture: ImageBitmap | null,
    private readonly index: BoardIndex,
    private readonly camera: Camera,
    private readonly motionQueue: MotionQueue,
    private boardOptions: BoardOptions,
    private readonly drawn: () => void,
  ) {
    this.scene = new Scene(index.display, camera.frame);
    this.revealShare = boardOptions.solved ? 1 : 0;
    canvas.watch(() => this.refit());
    this.refit();
  }

  show(boardOptions: BoardOptions): void {
    this.boardOptions = boardOptions;
    this.redraw();
  }

  redraw(): void {
    if (this.frame) return;
    this.lastTime = performance.now();
    this.frame = requestAnimationFrame(() => this.tick());
  }

  private refit(): void {
    const { size } = this.canvas;
    this.camera.resize(size);
    this.canvas.fit(size, devicePixelRatio);
    this.onCanvas = undefined;
    // Resizing empties the canvas, and waiting for the next frame would flicker.
    this.draw();
    this.redraw();
  }

  private tick(): void {
    const now = performance.now();
    const elapsed = reducedMotion.matches ? Number.POSITIVE_INFINITY : now - this.lastTime;
    const { motionQueue } = this;
    const wanted = this.boardOptions.solved ? 1 : 0;
    motionQueue.advance(elapsed);
    this.revealShare = clamp(
      wanted,
      this.revealShare - elapsed / REVEAL_MS,
      this.revealShare + elapsed / REVEAL_MS,
    );
    this.lastTime = now;
    const moving = motionQueue.motions.length > 0 || this.revealShare !== wanted;
    this.frame = moving ? requestAnimationFrame(() => this.tick()) : 0;
    this.draw();
  }

  private draw(): void {
    const frameState = this.frameState();
    this.updateFaces(frameState.scale);
    this.scene.compose(frameState);
    this.canvas.draw(
      this.scene.root,
      this.onCanvas && changedRect(this.onCanvas, frameState, this.index.display.cells),
    );
    this.onCanvas = frameState;
    this.drawn();
  }

  private frameState(): FrameState {
    const { pivots, pointed, twist, markWrong, goal, solved } = this.boardOptions;
    const density = devicePixelRatio;
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    const bare: FrameState = {
      origin: { x: x * density, y: y * density },
      scale: this.camera.scale * density,
      density,
      tiles: this.motionQueue.tiles,
      pivots: NO_PIVOTS,
      pointed: null,
      markWrong: false,
      revealShare: this.revealShare,
    };
    if (goal) return { ...bare, tiles: this.index.solved, revealShare: 0.8 };
    if (solved) return bare;
    const playing = { ...bare, pivots, pointed, markWrong };
    const [motion] = this.motionQueue.motions;
    if (!motion) return { ...playing, lifted: twist };
    const { progress } = motion;
    if (progress < 0) return bare;
    if (!motion.turn) return { ...bare, glide: { to: motion.after, share: easeInOut(progress) } };
    const { anchor, direction } = motion.turn;
    const share = motion.startShare + (1 - motion.startShare) * easeOut(progress);
    return { ...playing, lifted: { anchor, angle: share * direction * anchor.steps * STEP } };
  }

  private updateFaces(scale: number): void {
    const numbers = this.boardOptions.numbers && !this.boardOptions.solved;
    const paint = () => {
      const { index, camera, picture } = this;
      this.scene.setFaces(
        paintFaces({ display: index.display, frame: camera.frame, picture, numbers, scale }),
      );
      this.painted = { scale, numbers };
      this.onCanvas = undefined;
    };
    clearTimeout(this.repaint);
    if (!this.painted.scale || numbers !== this.painted.numbers) paint();
    else if (scale !== this.painted.scale) {
      this.repaint = setTimeout(() => {
        paint();
        this.redraw();
      }, REPAINT_MS);
    }
  }

  destroy(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.repaint);
    this.scene.destroy();
    this.canvas.destroy();
    this.picture?.close();
  }
}

import type { AnchorDisplay } from "../../../backend/wire";
import type { Camera } from "../../../ui/camera";
import { clamp } from "../../../ui/geometry";
import { reducedMotion } from "../../../ui/input";
import type { Surface } from "../../../ui/surface";
import { STEP } from "../hex";
import { bakeFaces } from "./bake";
import type { Playback } from "./playback";
import { Scene } from "./scene";
import { patchBetween, type Shot } from "./shot";
import type { BoardIndex } from "./tiles";

/** What the player has chosen to see. */
export interface Showing {
  pivots: readonly AnchorDisplay[];
  pointed: AnchorDisplay | null;
  /** Tiles that are following a finger. */
  twist: Shot["lifted"];
  numbers: boolean;
  markWrong: boolean;
  goal: boolean;
  solved: boolean;
}

// Baking takes several frames, so a zoom or a resize stretches the old faces until it pauses.
const REBAKE_MS = 120;
const REVEAL_MS = 700;
const NO_PIVOTS: readonly AnchorDisplay[] = [];

const easeOut = (t: number) => 1 - (1 - t) ** 2.4;
const easeInOut = (t: number) => (1 - Math.cos(Math.PI * t)) / 2;

/** Draws the board: once for each change, and each frame only while something moves. */
export class Stage {
  private readonly scene: Scene;
  private frame = 0;
  private lastTime = 0;
  private whole: number;
  private baked = { scale: 0, numbers: false };
  /** What the canvas shows, unless it has to be drawn whole. */
  private onCanvas?: Shot;
  private rebake?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly surface: Surface,
    private readonly picture: ImageBitmap | null,
    private readonly index: BoardIndex,
    private readonly camera: Camera,
    private readonly playback: Playback,
    private showing: Showing,
    private readonly drawn: () => void,
  ) {
    this.scene = new Scene(index.display, camera.frame);
    this.whole = showing.solved ? 1 : 0;
    surface.watch(() => this.refit());
    this.refit();
  }

  show(showing: Showing): void {
    this.showing = showing;
    this.redraw();
  }

  redraw(): void {
    if (this.frame) return;
    this.lastTime = performance.now();
    this.frame = requestAnimationFrame(() => this.tick());
  }

  private refit(): void {
    const { size } = this.surface;
    this.camera.resize(size);
    this.surface.fit(size, devicePixelRatio);
    this.onCanvas = undefined;
    // Resizing empties the canvas, and waiting for the next frame would flicker.
    this.draw();
    this.redraw();
  }

  private tick(): void {
    const now = performance.now();
    const elapsed = reducedMotion.matches ? Number.POSITIVE_INFINITY : now - this.lastTime;
    const { playback } = this;
    const wanted = this.showing.solved ? 1 : 0;
    playback.advance(elapsed);
    this.whole = clamp(wanted, this.whole - elapsed / REVEAL_MS, this.whole + elapsed / REVEAL_MS);
    this.lastTime = now;
    const moving = playback.motions.length > 0 || this.whole !== wanted;
    this.frame = moving ? requestAnimationFrame(() => this.tick()) : 0;
    this.draw();
  }

  private draw(): void {
    const shot = this.shot();
    this.keepBaked(shot.scale);
    this.scene.compose(shot);
    this.surface.draw(
      this.scene.root,
      this.onCanvas && patchBetween(this.onCanvas, shot, this.index.display.cells),
    );
    this.onCanvas = shot;
    this.drawn();
  }

  private shot(): Shot {
    const { pivots, pointed, twist, markWrong, goal, solved } = this.showing;
    const density = devicePixelRatio;
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    const bare: Shot = {
      origin: { x: x * density, y: y * density },
      scale: this.camera.scale * density,
      density,
      tiles: this.playback.tiles,
      pivots: NO_PIVOTS,
      pointed: null,
      markWrong: false,
      whole: this.whole,
    };
    if (goal) return { ...bare, tiles: this.index.solved, whole: 0.8 };
    if (solved) return bare;
    const playing = { ...bare, pivots, pointed, markWrong };
    const [motion] = this.playback.motions;
    if (!motion) return { ...playing, lifted: twist };
    const { progress } = motion;
    if (progress < 0) return bare;
    if (!motion.turn) return { ...bare, glide: { to: motion.after, share: easeInOut(progress) } };
    const { anchor, direction } = motion.turn;
    const share = motion.head + (1 - motion.head) * easeOut(progress);
    return { ...playing, lifted: { anchor, angle: share * direction * anchor.steps * STEP } };
  }

  private keepBaked(scale: number): void {
    const numbers = this.showing.numbers && !this.showing.solved;
    const bake = () => {
      const { index, camera, picture } = this;
      this.scene.setFaces(
        bakeFaces({ display: index.display, frame: camera.frame, picture, numbers, scale }),
      );
      this.baked = { scale, numbers };
      this.onCanvas = undefined;
    };
    clearTimeout(this.rebake);
    if (!this.baked.scale || numbers !== this.baked.numbers) bake();
    else if (scale !== this.baked.scale) {
      this.rebake = setTimeout(() => {
        bake();
        this.redraw();
      }, REBAKE_MS);
    }
  }

  destroy(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.rebake);
    this.scene.destroy();
    this.surface.destroy();
    this.picture?.close();
  }
}

import { CanvasSource, Container, Sprite, Texture } from "pixi.js";
import type { Extent, UnscrambleDisplay } from "../../../backend/wire";
import { clamp } from "../../../ui/geometry";
import { STEP } from "../hex";
import type { FrameState } from "./frameState";
import { type Hex, HexMesh } from "./hexMesh";
import { Mark } from "./hexShader";
import { changedCells, type Tiles } from "./tiles";

/** The board's layers. Each is rewritten only when what it shows has changed. */
export class Scene {
  readonly root = new Container();
  private readonly margin = new Sprite({ anchor: 0.5 });
  private readonly bed: HexMesh;
  private readonly resting: HexMesh;
  private readonly pivots: HexMesh;
  private readonly lifted: HexMesh;
  private readonly pointed: HexMesh;
  private readonly meshes: HexMesh[];
  private readonly written = new Map<HexMesh, unknown[]>();
  private last?: FrameState;
  private gliders: ((share: number) => Hex)[] = [];

  constructor(
    private readonly display: UnscrambleDisplay,
    private readonly frame: Extent,
  ) {
    const mostPivots = Math.max(...display.operators.map(({ anchors }) => anchors.length));
    const capacities = [display.cells.length, display.cells.length, mostPivots, 6, 6];
    this.meshes = capacities.map((capacity) => new HexMesh(capacity, frame));
    [this.bed, this.resting, this.pivots, this.lifted, this.pointed] = this.meshes;
    this.root.addChild(this.margin, ...this.meshes.map(({ view }) => view));
    this.margin.visible = display.picture !== null;
    this.bed.write(display.cells);
  }

  setFaces(sheet: HTMLCanvasElement): void {
    const old = this.margin.texture;
    this.margin.texture = new Texture({ source: new CanvasSource({ resource: sheet }) });
    this.margin.setSize(this.frame);
    for (const mesh of this.meshes) mesh.faces = this.margin.texture.source;
    if (old !== Texture.EMPTY) old.destroy(true);
  }

  compose(frameState: FrameState): void {
    this.place(frameState);
    this.updateResting(frameState);
    this.updateLifted(frameState);
    this.updatePointers(frameState);
    this.style(frameState);
  }

  /** Puts the frame's edges on whole pixels, so that the painted faces are not resampled. */
  private place({ origin, scale }: FrameState): void {
    const width = Math.round(this.frame.width * scale);
    const height = Math.round(this.frame.height * scale);
    this.root.scale.set(width / this.frame.width, height / this.frame.height);
    this.root.position.set(
      Math.round(origin.x - width / 2) + width / 2,
      Math.round(origin.y - height / 2) + height / 2,
    );
  }

  private updateResting(frameState: FrameState): void {
    const { tiles, lifted, glide, markWrong } = frameState;
    const before = this.last;
    const holes = lifted?.anchor.cells ?? [];
    const hexOn = (cell: number) => {
      const hex = this.hexOn(tiles, cell, markWrong);
      return holes.includes(cell) ? { ...hex, mark: Mark.empty } : hex;
    };
    this.last = frameState;
    this.bed.view.visible = glide !== undefined;
    if (glide) {
      if (before?.glide?.to !== glide.to || before.tiles !== tiles) this.beginGlide(tiles, glide.to);
      const first = tiles.length - this.gliders.length;
      for (const [place, at] of this.gliders.entries()) this.resting.replace(first + place, at(glide.share));
    } else if (!before || before.glide || before.markWrong !== markWrong) {
      this.resting.write(tiles.map((_, cell) => hexOn(cell)));
    } else if (before.tiles !== tiles || before.lifted?.anchor !== lifted?.anchor) {
      const touched = [
        ...changedCells(before.tiles, tiles),
        ...(before.lifted?.anchor.cells ?? []),
        ...holes,
      ];
      for (const cell of touched) this.resting.replace(cell, hexOn(cell));
    }
  }

  private updateLifted({ tiles, lifted }: FrameState): void {
    // The layer is emptied and not hidden, so that the first turn does not pay for setting it up.
    const cells = lifted?.anchor.cells;
    this.rewrite(
      this.lifted,
      [tiles, cells],
      () => cells?.map((cell) => this.hexOn(tiles, cell, false)) ?? [],
    );
    if (!lifted) return;
    const [{ view }, { anchor }] = [this.lifted, lifted];
    // Rotating the whole layer about the pivot keeps its tiles together.
    view.pivot.copyFrom(anchor);
    view.position.copyFrom(anchor);
    view.rotation = lifted.angle;
  }

  private updatePointers({ pivots, pointed, lifted, scale, density }: FrameState): void {
    const markerSize = clamp(0.13 * scale, 1.2 * density, 6 * density) / scale;
    this.rewrite(this.pivots, [pivots, markerSize], () => pivots, markerSize);
    const lit = pointed === lifted?.anchor ? undefined : pointed?.cells;
    this.rewrite(this.pointed, [lit], () => lit?.map((cell) => this.display.cells[cell]) ?? []);
  }

  private style({ scale, density, revealShare }: FrameState): void {
    const { look, picture } = this.display;
    // Lines thin out on small tiles, where they would hide the picture.
    const weight = density * clamp(scale / density / 40, 0.4, 1);
    const plain = { scale, border: look.borderColour, borderWidth: (look.borderThicknessPx * weight) / 2 };
    const borderWidth = look.highlightThicknessPx * weight;
    const lit = { scale, border: look.hoverHighlightColour, borderWidth, shadeWidth: 1.9 * borderWidth };
    this.margin.alpha = look.marginOpacity + (1 - look.marginOpacity) * revealShare;
    this.bed.style({ ...plain, fill: [look.borderColour, 1] });
    this.resting.style({ ...plain, borderOpacity: picture ? 1 - revealShare : 1, wrong: look.wrongColour });
    this.pivots.style({ ...plain, borderWidth: 0.7 * weight, fill: [look.pivotMarkerColour, 1] });
    this.lifted.style(lit);
    this.pointed.style({ ...lit, fill: [look.hoverHighlightColour, 0.1] });
  }

  private rewrite(mesh: HexMesh, inputs: unknown[], hexes: () => readonly Hex[], size = 1): void {
    const before = this.written.get(mesh);
    if (before?.every((input, i) => input === inputs[i])) return;
    this.written.set(mesh, inputs);
    mesh.write(hexes(), size);
  }

  private hexOn(tiles: Tiles, cell: number, markWrong: boolean): Hex {
    const { cells } = this.display;
    const { home, rotation } = tiles[cell];
    const mark = home !== cell ? Mark.misplaced : rotation ? Mark.twisted : Mark.none;
    return {
      x: cells[cell].x,
      y: cells[cell].y,
      angle: rotation * STEP,
      home: cells[home],
      mark: markWrong ? mark : 0,
    };
  }

  /** Writes the tiles that stay still, and keeps the last slots, which are drawn on top, for those that move. */
  private beginGlide(from: Tiles, to: Tiles): void {
    const { cells } = this.display;
    const landing: number[] = [];
    for (const [cell, { home }] of to.entries()) landing[home] = cell;
    const still: Hex[] = [];
    this.gliders = [];
    for (const [cell, { home, rotation }] of from.entries()) {
      const [start, end] = [cells[cell], cells[landing[home]]];
      const shortestTwist = ((to[landing[home]].rotation - rotation + 9) % 6) - 3;
      const at = (share: number) => ({
        x: start.x + (end.x - start.x) * share,
        y: start.y + (end.y - start.y) * share,
        angle: (rotation + shortestTwist * share) * STEP,
        home: cells[home],
      });
      if (start === end && !shortestTwist) still.push(at(0));
      else this.gliders.push(at);
    }
    this.resting.write(still);
  }

  destroy(): void {
    for (const mesh of this.meshes) mesh.destroy();
    this.root.destroy({
      children: true,
      texture: this.margin.texture !== Texture.EMPTY,
      textureSource: true,
    });
  }
}

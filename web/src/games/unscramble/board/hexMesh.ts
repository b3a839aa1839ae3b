import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, Texture, type TextureSource } from "pixi.js";
import type { Extent, Point } from "../../../backend/wire";
import { CORNERS } from "../hex";
import { fragment, vertex } from "./hexShader";

export interface Hex extends Point {
  angle?: number;
  /** The board point whose part of the texture the hex shows. */
  home?: Point;
  mark?: number;
}

export interface HexStyle {
  /** Device pixels for one tile size. */
  scale: number;
  border: number;
  borderWidth: number;
  borderOpacity?: number;
  /** How far in from the outline a dark line under the border reaches. */
  shadeWidth?: number;
  /** A flat colour and its opacity, in place of the faces. */
  fill?: [number, number];
  wrong?: number;
}

const FLOATS = 7;
// A hex's mesh is this much larger than its outline, to leave room for the smooth edge.
const BLEED = 1.12;
const MARKER_BLEED = 1.6;
const FAN = [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5];

const rgb = (colour: number) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);

/** Up to `capacity` hexes, drawn in one call. */
export class HexMesh {
  readonly view: Mesh<Geometry, Shader>;
  private readonly floats: Float32Array;
  private readonly buffer: Buffer;
  private readonly shader: Shader;
  private size = 1;

  constructor(
    capacity: number,
    private readonly frame: Extent,
  ) {
    this.floats = new Float32Array(capacity * CORNERS.length * FLOATS);
    this.buffer = new Buffer({ data: this.floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const shared = { buffer: this.buffer, stride: 4 * FLOATS };
    const geometry = new Geometry({
      attributes: {
        aPosition: { ...shared, format: "float32x2", offset: 0 },
        aUV: { ...shared, format: "float32x2", offset: 8 },
        aLocal: { ...shared, format: "float32x2", offset: 16 },
        aMark: { ...shared, format: "float32", offset: 24 },
      },
      indexBuffer: Uint16Array.from(
        { length: capacity * FAN.length },
        (_, i) => CORNERS.length * Math.floor(i / FAN.length) + FAN[i % FAN.length],
      ),
    });
    this.shader = new Shader({
      glProgram: GlProgram.from({ vertex, fragment, name: "hexes", preferredFragmentPrecision: "highp" }),
      resources: {
        uFaces: Texture.WHITE.source,
        style: {
          uScale: { value: 1, type: "f32" },
          uFace: { value: 1, type: "f32" },
          uFill: { value: [0, 0, 0, 0], type: "vec4<f32>" },
          uBorder: { value: [0, 0, 0, 0], type: "vec4<f32>" },
          uBorderWidth: { value: 0, type: "f32" },
          uShadeWidth: { value: 0, type: "f32" },
          uWrong: { value: [0, 0, 0], type: "vec3<f32>" },
        },
      },
    });
    this.view = new Mesh({ geometry, shader: this.shader });
  }

  set faces(source: TextureSource) {
    this.shader.resources.uFaces = source;
  }

  style({ scale, border, borderWidth, borderOpacity = 1, shadeWidth = 0, fill, wrong = 0 }: HexStyle): void {
    const [colour, opacity] = fill ?? [0, 0];
    Object.assign(this.shader.resources.style.uniforms, {
      uScale: scale * this.size,
      uFace: fill ? 0 : 1,
      uFill: [...rgb(colour).map((channel) => channel * opacity), opacity],
      uBorder: [...rgb(border), borderOpacity],
      uBorderWidth: borderWidth,
      uShadeWidth: shadeWidth,
      uWrong: rgb(wrong),
    });
  }

  write(hexes: readonly Hex[], size = 1): void {
    this.size = size;
    this.floats.fill(0);
    for (const [slot, hex] of hexes.entries()) this.put(slot, hex);
    this.buffer.update();
  }

  replace(slot: number, hex: Hex): void {
    this.put(slot, hex);
    this.buffer.update();
  }

  private put(slot: number, { x, y, angle = 0, home, mark = 0 }: Hex): void {
    const { floats, frame, size } = this;
    const bleed = size < 1 ? MARKER_BLEED : BLEED;
    const cos = size * Math.cos(angle);
    const sin = size * Math.sin(angle);
    let at = slot * CORNERS.length * FLOATS;
    for (const corner of CORNERS) {
      const dx = corner.x * bleed;
      const dy = corner.y * bleed;
      floats[at++] = x + dx * cos - dy * sin;
      floats[at++] = y + dx * sin + dy * cos;
      floats[at++] = 0.5 + ((home?.x ?? 0) + dx) / frame.width;
      floats[at++] = 0.5 + ((home?.y ?? 0) + dy) / frame.height;
      floats[at++] = dx;
      floats[at++] = dy;
      floats[at++] = mark;
    }
  }

  destroy(): void {
    this.view.geometry.destroy(true);
    this.shader.destroy();
    this.view.destroy();
  }
}

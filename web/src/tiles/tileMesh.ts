import { Buffer, BufferUsage, Geometry, GlProgram, ImageSource, Mesh, Shader } from "pixi.js";
import { backend } from "../backend";
import type { Kit } from "../backend/wire";
import type { Projection } from "./perspective";
import { FLOATS } from "./vertices";

const QUAD = [0, 1, 2, 0, 2, 3];

export async function loadAtlas(): Promise<ImageSource> {
  const image = new Image();
  image.src = backend.tileAtlasUrl();
  await image.decode().catch(() => {
    throw new Error("the board's tiles could not be fetched; reload the page");
  });
  return new ImageSource({ resource: image, scaleMode: "linear", alphaMode: "premultiply-alpha-on-upload" });
}

/** Every tile layer in one draw call, through the shader source that the native window uses. */
export class TileMesh {
  readonly view: Mesh<Geometry, Shader>;
  private readonly vertices = new Buffer({
    data: new Float32Array(FLOATS),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly indices = new Buffer({
    data: new Uint16Array(2),
    usage: BufferUsage.INDEX | BufferUsage.COPY_DST,
  });

  constructor(kit: Kit, atlas: ImageSource) {
    const shared = { buffer: this.vertices, stride: 4 * FLOATS };
    const geometry = new Geometry({
      attributes: {
        aPosition: { ...shared, format: "float32x2", offset: 0 },
        aUV: { ...shared, format: "float32x2", offset: 8 },
        aTint: { ...shared, format: "float32x4", offset: 16 },
      },
      indexBuffer: this.indices,
    });
    // With no `#version` line, PixiJS makes the source work in WebGL 1 as well as 2.
    const shader = new Shader({
      glProgram: GlProgram.from({
        vertex: kit.vertex,
        fragment: kit.fragment,
        name: "tinted-sprite",
        preferredFragmentPrecision: "highp",
      }),
      resources: {
        uTexture: atlas,
        view: {
          uFlat: { value: [0, 0, 0, 0], type: "vec4<f32>" },
          uShear: { value: [0, 0], type: "vec2<f32>" },
          uTilt: { value: [0, 0], type: "vec2<f32>" },
          uClip: { value: [0, 0, 0, 0], type: "vec4<f32>" },
        },
      },
    });
    this.view = new Mesh({ geometry, shader });
  }

  project({ stage, flat, shear, tilt }: Projection): void {
    const uClip = [2 / stage[0], 2 / stage[1], 0, 0];
    Object.assign(this.view.shader?.resources.view.uniforms, {
      uFlat: flat,
      uShear: shear,
      uTilt: tilt,
      uClip,
    });
  }

  write(floats: Float32Array): void {
    const length = (floats.length / FLOATS / 4) * QUAD.length;
    this.vertices.data = floats;
    if (length !== this.indices.data.length) {
      this.indices.data = Uint16Array.from(
        { length },
        (_, at) => 4 * Math.floor(at / QUAD.length) + QUAD[at % QUAD.length],
      );
    }
  }

  destroy(): void {
    this.view.geometry.destroy(true);
    this.view.shader?.destroy();
    this.view.destroy();
  }
}

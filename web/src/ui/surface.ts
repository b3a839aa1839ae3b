// Despite its name, this is what lets PixiJS run under a content security policy that forbids eval.
import "pixi.js/unsafe-eval";
import { type Container, isWebGLSupported, Ticker, WebGLRenderer } from "pixi.js";
import type { Extent } from "../backend/wire";

/** In device pixels. */
export interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

// PixiJS's housekeeping would otherwise wake the page sixty times a second.
Ticker.system.autoStart = false;
Ticker.system.stop();

/** A WebGL canvas that fills its host, with one pixel for each of the screen's. */
export class Surface {
  private readonly leaving = new AbortController();
  private observer?: ResizeObserver;
  private lost = false;

  static async open(host: HTMLElement): Promise<Surface> {
    if (!isWebGLSupported()) {
      throw new Error("this browser has WebGL switched off, and the board needs it; your game is saved");
    }
    const renderer = new WebGLRenderer();
    await renderer.init({
      backgroundAlpha: 0,
      antialias: false,
      preserveDrawingBuffer: true,
      skipExtensionImports: true,
    });
    return new Surface(host, renderer);
  }

  private constructor(
    private readonly host: HTMLElement,
    private readonly renderer: WebGLRenderer,
  ) {
    host.prepend(renderer.canvas);
  }

  get size(): Extent {
    return this.host.getBoundingClientRect();
  }

  /** Calls back whenever the picture must be made again: a new size, density or graphics context. */
  watch(redraw: () => void): void {
    const { signal } = this.leaving;
    const { canvas } = this.renderer;
    this.observer = new ResizeObserver(redraw);
    this.observer.observe(this.host);
    const watchDensity = () => {
      const changed = () => {
        redraw();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
        once: true,
        signal,
      });
    };
    watchDensity();
    for (const type of ["webglcontextlost", "webglcontextrestored"]) {
      const changed = () => {
        this.lost = type === "webglcontextlost";
        redraw();
      };
      canvas.addEventListener(type, changed, { signal });
    }
  }

  fit({ width, height }: Extent, density: number): void {
    const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * density)));
    const { canvas } = this.renderer;
    if (canvas.width !== across || canvas.height !== down) this.renderer.resize(across, down);
    canvas.style.width = `${across / density}px`;
    canvas.style.height = `${down / density}px`;
  }

  /** With `only`, the rest of the canvas keeps what it has. */
  draw(root: Container, only?: Patch): void {
    if (this.lost) return;
    const { gl, canvas } = this.renderer;
    if (only) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(only.left, canvas.height - only.bottom, only.right - only.left, only.bottom - only.top);
    }
    this.renderer.render(root);
    gl.disable(gl.SCISSOR_TEST);
  }

  destroy(): void {
    this.leaving.abort();
    this.observer?.disconnect();
    this.renderer.destroy({ removeView: true });
  }
}

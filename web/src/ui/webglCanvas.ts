// Despite its name, this import lets PixiJS run under a content security policy that forbids eval.
import "pixi.js/unsafe-eval";
import { type Container, isWebGLSupported, Ticker, WebGLRenderer } from "pixi.js";
import type { Extent } from "../backend/wire";

/** A rectangle in device pixels. */
export interface PixelRect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

// PixiJS's housekeeping would otherwise wake the page sixty times a second.
Ticker.system.autoStart = false;
Ticker.system.stop();

/** A WebGL canvas that fills its host, with one pixel for each of the screen's. */
export class WebGLCanvas {
  private readonly leaving = new AbortController();
  private observer?: ResizeObserver;
  private lost = false;

  static async open(host: HTMLElement): Promise<WebGLCanvas> {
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
    return new WebGLCanvas(host, renderer);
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

  /** Draws the scene. With `only`, the rest of the canvas is left as it is. */
  draw(root: Container, only?: PixelRect): void {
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

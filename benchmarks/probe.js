// Runs before the page's own scripts. It times animation callbacks, counts draws and can withhold replies.
const probe = { frames: [], draws: 0, withholding: false };
window.probe = probe;

const requestFrame = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    const [start, draws] = [performance.now(), probe.draws];
    callback(time);
    probe.frames.push({ time, start, script: performance.now() - start, draws: probe.draws - draws });
  });

const { drawElements } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawElements = function (...args) {
  probe.draws++;
  probe.context = this;
  return drawElements.apply(this, args);
};

// This listener is added before the page's own, so it can keep a message from them.
window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", (event) => probe.withholding && event.stopImmediatePropagation());
  }
};

/** The canvas as drawn in the current frame. */
function canvasPixels() {
  const gl = probe.context;
  const pixels = new Uint32Array(gl.drawingBufferWidth * gl.drawingBufferHeight);
  const bytes = new Uint8Array(pixels.buffer);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return pixels;
}

const nextFrame = () => new Promise(requestFrame);

/** Resolves, after the next click, to how many frames passed before the tiles were seen to move. */
probe.watchClick = () => {
  probe.clicked = new Promise((resolve) => {
    // At the window and after bubbling, so that the page's own frame callback is ahead of ours.
    const clicked = async ({ timeStamp }) => {
      const handled = performance.now() - timeStamp;
      for (let frames = 1; frames < 100; frames++) {
        const draws = probe.draws;
        await nextFrame();
        if (probe.draws === draws) continue;
        const ms = performance.now() - timeStamp;
        const now = canvasPixels();
        if (now.some((pixel, i) => pixel !== probe.before[i])) return resolve({ frames, ms, handled });
      }
      resolve({ frames: Number.POSITIVE_INFINITY });
    };
    window.addEventListener("pointerup", clicked, { once: true });
  });
};

/** Remembers the canvas as the next pointer move draws it. */
probe.watchHover = () => {
  probe.hovered = new Promise((resolve) => {
    const moved = async () => {
      for (let draws = probe.draws; probe.draws === draws; ) await nextFrame();
      probe.before = canvasPixels();
      resolve();
    };
    window.addEventListener("pointermove", moved, { once: true });
  });
};

/** Resolves to the time from handing over a file to the board being drawn and taking clicks. */
probe.timeUpload = () => {
  probe.uploaded = new Promise((resolve) => {
    const dropped = async () => {
      const start = performance.now();
      while (!document.querySelector('[role="application"][aria-busy="false"]')) await nextFrame();
      await nextFrame();
      resolve(performance.now() - start);
    };
    window.addEventListener("drop", dropped, { once: true, capture: true });
  });
};

"""Draws vertex arrays with OpenGL, through moderngl."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np

from tilehall.core.errors import TilehallError
from tilehall.tiles import shader
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import View
from tilehall.tiles.layers import Layer
from tilehall.tiles.mesh import indices, quads_for
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.shapes import Floats
from tilehall.tiles.smoothing import side_in, smoothed
from tilehall.tiles.textures import Pixels, premultiplied

if TYPE_CHECKING:
    import moderngl

EXTRA_ADVICE = "install the desktop extra: pip install '.[desktop]' in Tilehall's folder"
DRIVER_ADVICE = (
    "update the graphics driver, or on Debian: sudo apt-get install libegl1 libgl1 libgl1-mesa-dri"
)

_QUAD_BYTES = 4 * 8 * 4


class NoOpenGL(TilehallError):
    """OpenGL 3.3 or moderngl is missing. The message says what to install."""


class Renderer:
    """Draws quads into the framebuffer that is bound. It leaves premultiplied-alpha blending switched on."""

    def __init__(self, context: "moderngl.Context", atlas: Atlas | None = None) -> None:
        self.context = context
        self.atlas = atlas or default_atlas()
        vertex, fragment = shader.for_opengl()
        self._program: Any = context.program(vertex_shader=vertex, fragment_shader=fragment)
        self._textures: dict[int, moderngl.Texture] = {}
        self._capacity = 0
        self._vertices = context.buffer(reserve=_QUAD_BYTES, dynamic=True)
        self._indices = context.buffer(reserve=indices(1).nbytes)
        layout = self._vertices, "2f 2f 4f", "aPosition", "aUV", "aTint"
        self._array = context.vertex_array(self._program, [layout], self._indices)

    def _make_current(self) -> None:
        """Does nothing here, because the owner of a window makes its context current."""

    def texture(self, pixels: Pixels) -> "moderngl.Texture":
        """Makes a texture from rows of RGBA that is not premultiplied. The caller must release it."""
        self._make_current()
        return self._texture_of(premultiplied(pixels))

    def _texture_of(self, pixels: Pixels) -> "moderngl.Texture":
        texture = self.context.texture((pixels.shape[1], pixels.shape[0]), 4, pixels.tobytes())
        texture.repeat_x = texture.repeat_y = False
        return texture

    def _atlas_texture(self, view: View) -> "moderngl.Texture":
        if (side := side_in(view)) not in self._textures:
            self._textures[side] = self._texture_of(smoothed(self.atlas, side))
        return self._textures[side]

    def upload(self, quads: Floats) -> None:
        """Copies the quads to the GPU without drawing them."""
        self._make_current()
        if len(quads) > self._capacity:
            self._capacity = 2 * len(quads)
            self._vertices.orphan(self._capacity * _QUAD_BYTES)
            self._indices.orphan(len(order := indices(self._capacity).tobytes()))
            self._indices.write(order)
        self._vertices.write(np.ascontiguousarray(quads, np.float32).data)

    def draw(
        self,
        quads: Floats | Iterable[Layer],
        view: View,
        texture: "moderngl.Texture | None" = None,
        *,
        seconds: float = 0,
    ) -> None:
        """Draws quads or layers in one draw call, with the atlas's texture unless another is given."""
        quads = quads_for(quads, view, self.atlas, seconds)
        if not len(quads):
            return
        self.upload(quads)
        for name, value in view.uniforms._asdict().items():
            self._program[name].value = value
        (texture or self._atlas_texture(view)).use(0)
        self.context.enable(self.context.BLEND)
        self.context.blend_func = self.context.ONE, self.context.ONE_MINUS_SRC_ALPHA
        self._array.render(vertices=6 * len(quads))

    def picture(self, quads: Floats | Iterable[Layer], view: View, ground: int | None = None) -> Pixels:
        """Draws off screen, on the colour `ground` if given, and returns rows of premultiplied RGBA."""
        quads = quads_for(quads, view, self.atlas, 0)
        self._make_current()
        width, height = map(round, view.size)
        before, target = self.context.fbo, self.context.renderbuffer((width, height))
        frame = self.context.framebuffer([target])
        frame.use()
        if ground is None:
            frame.clear()
        else:
            frame.clear((ground >> 16) / 255, (ground >> 8 & 255) / 255, (ground & 255) / 255, 1)
        self.draw(quads, view)
        pixels = np.frombuffer(frame.read(components=4), np.uint8).reshape(height, width, 4)[::-1].copy()
        if before:
            before.use()
        else:
            # Otherwise moderngl would still report the released framebuffer as bound.
            self.context.fbo = None  # type: ignore[assignment]
        frame.release()
        target.release()
        return pixels

    def release(self) -> None:
        self._make_current()
        for resource in (self._array, self._vertices, self._indices, self._program):
            resource.release()
        for texture in self._textures.values():
            texture.release()


class _Offscreen(Renderer):
    def _make_current(self) -> None:
        # With two contexts open, OpenGL would silently draw into the one that was created last.
        self.context.__enter__()  # type: ignore[no-untyped-call]


@contextmanager
def offscreen(atlas: Atlas | None = None) -> Iterator[Renderer]:
    """Opens a renderer that has no window. On Linux it needs no display either."""
    try:
        import moderngl
    except ImportError:
        raise NoOpenGL(f"drawing needs moderngl; {EXTRA_ADVICE}") from None
    backends: list[dict[str, Any]] = [{"backend": "egl"}, {}] if sys.platform == "linux" else [{}]
    causes = []
    for backend in backends:
        try:
            context = moderngl.create_context(require=330, standalone=True, **backend)
            break
        except Exception as error:  # moderngl raises nothing narrower
            causes.append(str(error))
    else:
        raise NoOpenGL(f"OpenGL 3.3 is not available ({causes[0]}); {DRIVER_ADVICE}")
    try:
        yield _Offscreen(context, atlas)
    finally:
        context.release()

"""Draws layers inside a pyglet or arcade window, with pyglet's own OpenGL."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from ctypes import byref
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.graphics.vertexbuffer import BufferObject
from pyglet.image import ImageData, Texture

from tilehall.tiles import shader
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import View
from tilehall.tiles.gl import NoOpenGL
from tilehall.tiles.layers import Layer
from tilehall.tiles.mesh import indices, quads_for
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.shapes import Floats
from tilehall.tiles.smoothing import side_in, smoothed

_BLENDING = (gl.GL_BLEND_SRC_RGB, gl.GL_BLEND_DST_RGB, gl.GL_BLEND_SRC_ALPHA, gl.GL_BLEND_DST_ALPHA)
_SWITCHES = {gl.GL_BLEND: True, gl.GL_DEPTH_TEST: False, gl.GL_CULL_FACE: False}


def draw(shown: Floats | Iterable[Layer], view: View, atlas: Atlas | None = None, seconds: float = 0) -> None:
    """Draws layers or quads over the current viewport in one draw call. `seconds` drives the pulsing."""
    if gl.current_context is None:
        raise NoOpenGL("open a pyglet or arcade window before you draw")
    atlas = atlas or default_atlas()
    if len(quads := quads_for(shown, view, atlas, seconds)):
        with _borrowed_state():
            if gl.current_context not in _painters:
                _painters[gl.current_context] = _Painter()
            _painters[gl.current_context].draw(quads, view, atlas)


class _Painter:
    """What one OpenGL context needs for drawing. pyglet deletes each part when it is no longer used."""

    def __init__(self) -> None:
        vertex, fragment = shader.for_opengl()
        self._program = ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))
        self._textures: WeakKeyDictionary[Atlas, dict[int, Texture]] = WeakKeyDictionary()
        self._array = VertexArray()
        self._array.bind()
        self._indices, self._vertices = BufferObject(1), BufferObject(1)
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, self._indices.id)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices.id)
        for name, floats, offset in (("aPosition", 2, 0), ("aUV", 2, 8), ("aTint", 4, 16)):
            location = self._program.attributes[name]["location"]
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, floats, gl.GL_FLOAT, False, 32, offset)

    def draw(self, quads: Floats, view: View, atlas: Atlas) -> None:
        textures = self._textures.setdefault(atlas, {})
        if (side := side_in(view)) not in textures:
            textures[side] = _texture(atlas, side)
        gl.glBindTexture(gl.GL_TEXTURE_2D, textures[side].id)
        for name, value in view.uniforms._asdict().items():
            self._program[name] = value
        self._program.use()
        self._array.bind()
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices.id)
        _upload(gl.GL_ARRAY_BUFFER, np.ascontiguousarray(quads, np.float32))
        _upload(gl.GL_ELEMENT_ARRAY_BUFFER, indices(len(quads)))
        gl.glDrawElements(gl.GL_TRIANGLES, 6 * len(quads), gl.GL_UNSIGNED_INT, 0)


_painters: WeakKeyDictionary[Any, _Painter] = WeakKeyDictionary()


def _upload(target: int, array: np.ndarray[Any, Any]) -> None:
    gl.glBufferData(target, array.nbytes, array.ctypes.data, gl.GL_STREAM_DRAW)


def _texture(atlas: Atlas, side: int) -> Texture:
    texture = ImageData(*atlas.size, "RGBA", smoothed(atlas, side).tobytes()).get_texture()
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture.id)
    # A game with pixel art may have changed pyglet's default filter.
    for name in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_LINEAR)
    for name in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_CLAMP_TO_EDGE)
    return texture


def _current(name: int) -> int:
    gl.glGetIntegerv(name, byref(value := gl.GLint()))
    return value.value


@contextmanager
def _borrowed_state() -> Iterator[None]:
    """Sets OpenGL up for our quads, and afterwards puts back what arcade believes that it has set."""
    switches = {switch: bool(gl.glIsEnabled(switch)) for switch in _SWITCHES}
    blending, unit = list(map(_current, _BLENDING)), _current(gl.GL_ACTIVE_TEXTURE)
    gl.glActiveTexture(gl.GL_TEXTURE0)
    program, array = _current(gl.GL_CURRENT_PROGRAM), _current(gl.GL_VERTEX_ARRAY_BINDING)
    texture, buffer = _current(gl.GL_TEXTURE_BINDING_2D), _current(gl.GL_ARRAY_BUFFER_BINDING)
    _set(_SWITCHES)
    gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
    try:
        yield
    finally:
        _set(switches)
        gl.glBlendFuncSeparate(*blending)
        gl.glUseProgram(program)
        gl.glBindVertexArray(array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glActiveTexture(unit)


def _set(switches: dict[int, bool]) -> None:
    for switch, on in switches.items():
        (gl.glEnable if on else gl.glDisable)(switch)

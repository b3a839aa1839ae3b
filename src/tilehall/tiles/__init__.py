"""A tile renderer for boards of any size: regions, paths and arcs in perspective, in one draw call.

Only `Renderer` and `offscreen` need OpenGL.
"""

from tilehall.tiles import layers, looks
from tilehall.tiles.arcs import Chevron, arc, arc_vertices
from tilehall.tiles.atlas import Atlas, Frame
from tilehall.tiles.gl import NoOpenGL, Renderer, offscreen
from tilehall.tiles.highlights import Highlights
from tilehall.tiles.layers import Layer
from tilehall.tiles.looks import Look
from tilehall.tiles.mesh import retint, sprite, vertices
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.paths import path
from tilehall.tiles.perspective import Flat, Perspective
from tilehall.tiles.regions import merged
from tilehall.tiles.shapes import Piece, Shape, tiles

__all__ = [
    "Atlas",
    "Chevron",
    "Flat",
    "Frame",
    "Highlights",
    "Layer",
    "Look",
    "NoOpenGL",
    "Perspective",
    "Piece",
    "Renderer",
    "Shape",
    "arc",
    "arc_vertices",
    "default_atlas",
    "layers",
    "looks",
    "merged",
    "offscreen",
    "path",
    "retint",
    "sprite",
    "tiles",
    "vertices",
]

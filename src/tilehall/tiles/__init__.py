"""A tile renderer for boards of any size: regions, paths and arcs on squares or hexes.

Importing it loads no library but numpy. `Renderer` draws with moderngl, the module `surface` with pygame, the
module `pyglet` with pyglet or arcade, and the module `software` with none of them.
"""

from tilehall.grid.ranges import Reach, reachable, within
from tilehall.tiles import layers, looks
from tilehall.tiles.arcs import Chevron, arc, arc_vertices
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import Camera
from tilehall.tiles.frames import Frame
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
    "Camera",
    "Chevron",
    "Flat",
    "Frame",
    "Highlights",
    "Layer",
    "Look",
    "NoOpenGL",
    "Perspective",
    "Piece",
    "Reach",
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
    "reachable",
    "retint",
    "sprite",
    "tiles",
    "vertices",
    "within",
]

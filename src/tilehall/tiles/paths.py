"""The arrow along a unit's path.

A path of orthogonal steps on squares has a frame for each cell. Any other is a line that bends at any angle.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

import numpy as np

from tilehall.core.errors import BadInput
from tilehall.grid import axial
from tilehall.grid.axial import Orientation
from tilehall.grid.offset import SQRT3
from tilehall.grid.square import Cell
from tilehall.tiles.frames import Frame
from tilehall.tiles.shapes import WHOLE_TILE, Floats, Piece, Points, Shape, in_axial, stretched

_HEADINGS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}
_RIGHT, _LEFT = 90, 270
_LINE_FRAMES = ("tile_path_line_from_start", "tile_path_line", "tile_path_end")
# The line's frame is this many cells high on each side of its middle.
_HALF_WIDTH = 1 / 8


def path(cells: Sequence[Cell]) -> Shape:
    """The arrow through these cells, each of which touches the last. A single cell gives an empty shape."""
    route = [(x, y) for x, y in cells]
    steps = [_step(*pair) for pair in pairwise(route)]
    for cell, (before, after) in zip(route[1:], pairwise(steps), strict=False):
        if before == (-after[0], -after[1]):
            raise BadInput(f"the path doubles back at {list(cell)}")
    if all(step in _HEADINGS for step in steps):
        return _SquarePath(route, [_HEADINGS[step] for step in steps])
    return _Line(route, None)


def _step(start: Cell, end: Cell) -> Cell:
    step = end[0] - start[0], end[1] - start[1]
    if max(map(abs, step)) != 1:
        verb = "stands still at" if start == end else f"jumps from {list(start)} to"
        raise BadInput(f"the path {verb} {list(end)}; each step is to a neighbouring cell")
    return step


class _SquarePath(Shape):
    def __init__(self, route: list[Cell], headings: list[int]) -> None:
        plain = Shape.of(_square_pieces(route, headings))
        super().__init__(plain.frames, plain.rows, "path")
        self._route = route

    def _for_hexes(self, hexes: Orientation) -> Shape:
        return _Line(self._route, hexes) if len(self) else self


def _square_pieces(route: list[Cell], headings: list[int]) -> list[Piece]:
    pieces = [Piece("tile_path_start", route[0], rotation=headings[0])] if headings else []
    for index, (cell, entering) in enumerate(zip(route[1:], headings, strict=True), 1):
        variant = "_from_start" if index == 1 else ""
        turn = (headings[index] - entering) % 360 if index < len(headings) else None
        kind = {None: "end", 0: "straight"}.get(turn, "corner")
        # The corner's art is a right turn, and rotating it by 90° makes a left turn. The second cell's art
        # fades in from one end, so it must be mirrored instead.
        mirrored = turn == _LEFT and bool(variant)
        rotation = (entering + _RIGHT * (turn == _LEFT and not mirrored)) % 360
        pieces.append(Piece(f"tile_path_{kind}{variant}", cell, None, rotation, mirrored))
    return pieces


class _Line(Shape):
    """A strip from the middle of each cell to the next, and then the arrow's head on the last cell."""

    def __init__(self, route: list[Cell], hexes: Orientation | None) -> None:
        for start, end in pairwise(route if hexes else []):
            if end not in axial.neighbours(start):
                raise BadInput(
                    f"the path jumps from {list(start)} to {list(end)}, which as hexes do not touch"
                )
        rows = np.zeros((len(route) + 2, 6), np.int32)
        rows[:, 0], rows[:, 3] = [0, *[1] * (len(route) - 2), 2, 2, 2], WHOLE_TILE
        rows[:, 1:3] = [*route, route[-1], route[-1]]
        super().__init__(_LINE_FRAMES, rows, "line", hexes)
        self._route = route
        # The line is worked out with y up, and with 1 between the middles of cells that share an edge.
        middles = [hexes.centre(cell).conjugate() / SQRT3 if hexes else complex(*cell) for cell in route]
        self._middles: Points = np.array(middles)

    def _for_hexes(self, hexes: Orientation) -> Shape:
        return _Line(self._route, hexes)

    def _lay_out(self, frames: tuple[Frame | None, ...]) -> Floats:
        steps = np.diff(self._middles)
        ahead = steps / np.abs(steps)
        # Two strips meet on the line that halves their bend, so they neither part nor overlap.
        halving = np.concatenate([ahead[:1], ahead]) + np.concatenate([ahead, ahead[-1:]])
        aside = 2j * _HALF_WIDTH / halving.conj()
        joints = np.append(self._middles[:-1], self._middles[-1] - ahead[-1] / 2)
        left, right = joints + aside, joints - aside
        head = self._middles[-1] + ahead[-1] * np.array([-1 + 1j, 1 + 1j, 1 - 1j, -1 - 1j]) / 2
        outlines = np.vstack([np.column_stack([left[:-1], left[1:], right[1:], right[:-1]]), head])
        if self._hexes:
            outlines = in_axial(outlines.conj() * SQRT3, self._hexes)
        quads = stretched(frames, self.rows[:-2, 0], outlines)
        return np.concatenate([quads[:-1], _in_three(quads[-1], cast(Frame, frames[-1]))])

    def __len__(self) -> int:
        # The head is one piece, although it has three rows.
        return len(self._route)

    def pieces(self) -> list[Piece]:
        headings = np.rint(-np.angle(np.diff(self._middles), deg=True)).astype(int).tolist()
        headings.append(headings[-1])
        return [
            Piece(self.frames[frame], (x, y), None, heading % 360)
            for (frame, x, y, *_), heading in zip(self.rows[:-2].tolist(), headings, strict=True)
        ]


def _in_three(head: Floats, frame: Frame) -> Floats:
    """Cuts the head along the line's edges. The two then share corners, and no pixel falls between them."""
    (_, top, *_), _, (_, bottom, *_), _ = frame.corners()
    cuts = np.clip([0, *((top - np.array([_HALF_WIDTH, -_HALF_WIDTH])) / (top - bottom)), 1], 0, 1)[:, None]
    left, right = head[0] * (1 - cuts) + head[3] * cuts, head[1] * (1 - cuts) + head[2] * cuts
    return np.stack([left[:-1], right[:-1], right[1:], left[1:]], axis=1).astype(np.float32)

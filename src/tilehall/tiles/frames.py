"""A frame is one picture in an atlas's texture."""

from typing import NamedTuple

import numpy as np

from tilehall.core.errors import BadInput
from tilehall.tiles.textures import Pixels


class Frame(NamedTuple):
    """One picture in the atlas's texture. Its UV coordinates run from the texture's top left."""

    u0: float
    v0: float
    u1: float
    v1: float
    rect: tuple[int, int, int, int]
    """The left and top in the texture, and the width and height when the frame is upright."""
    offset: tuple[float, float]
    """The step from the untrimmed picture's centre to the trimmed one's, in pixels, with y up."""
    source_size: tuple[int, int]
    rotated: bool
    """Whether the frame is stored in the texture turned 90° clockwise."""

    def corners(self) -> list[list[float]]:
        """The x, y, u and v of each corner, clockwise from the top left.

        The untrimmed picture is a square of side 1, and y points up.
        """
        (*_, width, height), (across, up), (full_width, full_height) = (
            self.rect,
            self.offset,
            self.source_size,
        )
        uvs = [(self.u0, self.v0), (self.u1, self.v0), (self.u1, self.v1), (self.u0, self.v1)]
        sides = (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)
        return [
            [
                (across + x * width) / full_width,
                (up + y * height) / full_height,
                *uvs[(corner + self.rotated) % 4],
            ]
            for corner, (x, y) in enumerate(sides)
        ]

    def area_of(self, pixels: Pixels) -> Pixels:
        """The part of the texture that holds the frame, as it is stored."""
        left, top, width, height = self.rect
        across, down = (height, width) if self.rotated else (width, height)
        return pixels[top : top + down, left : left + across]

    def upright(self, pixels: Pixels) -> Pixels:
        """The frame's pixels the right way up, and still trimmed."""
        return np.rot90(self.area_of(pixels), int(self.rotated))


def frame_in(
    size: tuple[int, int],
    rect: tuple[int, int, int, int],
    offset: tuple[float, float] = (0, 0),
    source_size: tuple[int, int] | None = None,
    rotated: bool = False,
) -> Frame:
    """A frame in a texture of that size. It raises `BadInput` if the frame does not fit."""
    (left, top, width, height), (full_width, full_height) = rect, size
    right, bottom = (left + height, top + width) if rotated else (left + width, top + height)
    if min(width, height) < 1:
        raise BadInput(f"its width and height should be at least 1, not {width}x{height}")
    if min(left, top) < 0 or right > full_width or bottom > full_height:
        reach = f"it runs from ({left}, {top}) to ({right}, {bottom})"
        raise BadInput(f"{reach}, outside the {full_width}x{full_height} texture")
    uvs = left / full_width, top / full_height, right / full_width, bottom / full_height
    return Frame(*uvs, rect, offset, source_size or (width, height), rotated)

"""A picture as it is played, and the ways a file can fail to be one."""

from dataclasses import dataclass, field

from tilehall.core.errors import BadInput

MAX_BYTES = 50 * 1024 * 1024
MAX_PIXELS = 120_000_000
# Some graphics drivers draw larger textures black.
MAX_SIDE = 4096
THUMBNAIL_SIDE = 480


@dataclass(frozen=True, slots=True)
class Picture:
    """Upright, sRGB, opaque and without metadata."""

    id: str
    width: int
    height: int
    media_type: str
    data: bytes = field(repr=False)
    thumbnail: bytes = field(repr=False)
    """A WebP file of at most THUMBNAIL_SIDE pixels a side."""


class PictureTooLarge(BadInput):
    """More bytes or pixels than the limits allow."""


class NotAPicture(BadInput):
    """A file in none of the formats that we read."""


class DamagedPicture(BadInput):
    """A file in a known format that is cut short or corrupt."""

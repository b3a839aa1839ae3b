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
    """A picture that is ready to play: upright, in sRGB, opaque and without metadata."""

    id: str
    width: int
    height: int
    media_type: str
    data: bytes = field(repr=False)
    thumbnail: bytes = field(repr=False)
    """A WebP file of at most THUMBNAIL_SIDE pixels a side."""


class PictureTooLarge(BadInput):
    """The file has more bytes or pixels than the limits allow."""


class NotAPicture(BadInput):
    """The file is in an unknown format, or is an unsupported kind of a known one."""


class DamagedPicture(BadInput):
    """The file is in a known format, but is cut short or corrupt."""

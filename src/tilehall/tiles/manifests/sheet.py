"""What every kind of manifest is read into."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.validation import NO_SWITCH, Whole
from tilehall.tiles.frames import Frame

_LONGEST = 1 << 16
Length = Annotated[Whole, Field(ge=1, le=_LONGEST)]
Shift = Annotated[float, Field(allow_inf_nan=False, ge=-_LONGEST, le=_LONGEST), NO_SWITCH]
Size = tuple[int, int]

FrameReader = Callable[[Any, Size], Frame]
"""Makes a frame from its entry in a manifest, and the texture's size."""


class Sheet(NamedTuple):
    """A manifest whose texture has not been read yet."""

    texture: str | None
    size: Size | None
    entries: Mapping[str, Any]
    read_frame: FrameReader
    premultiplied: bool = False


def read_each(entries: Mapping[str, Any], read_frame: FrameReader, size: Size) -> dict[str, Frame]:
    frames = {}
    for name, entry in entries.items():
        try:
            frames[name] = entry if isinstance(entry, Frame) else read_frame(entry, size)
        except BadInput as error:
            raise BadInput(f"frame {quote(name)}: {error}") from None
    return frames


def refuse_polygons(entry: Any) -> None:
    """The rectangles of such frames overlap, so each would show parts of others."""
    if isinstance(entry, dict) and "triangles" in entry:
        raise BadInput("it is packed as a polygon; in TexturePacker, choose another algorithm and trim mode")

"""TexturePacker's JSON, as a hash or an array. Aseprite exports the same."""

from typing import Any

from pydantic import BaseModel

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.validation import Whole, parse
from tilehall.tiles.frames import Frame, frame_in
from tilehall.tiles.manifests.sheet import Length, Sheet, Shift, Size, refuse_polygons


class _Size(BaseModel):
    w: Length
    h: Length


class _Rect(_Size):
    x: Whole
    y: Whole


class _Corner(BaseModel):
    x: Shift = 0
    y: Shift = 0


class _Entry(BaseModel):
    frame: _Rect
    """The width and height are those of the upright frame, even if it is stored turned."""
    rotated: bool = False
    spriteSourceSize: _Corner = _Corner()
    sourceSize: _Size | None = None


class _Meta(BaseModel):
    image: str | None = None
    size: _Size | None = None


class _Hash(BaseModel):
    frames: dict[str, Any]
    meta: _Meta = _Meta()


class _Named(BaseModel, extra="allow", coerce_numbers_to_str=True):
    filename: str


class _Array(BaseModel):
    frames: list[_Named]
    meta: _Meta = _Meta()


def read_sheet(data: dict[str, Any]) -> Sheet:
    sheet = parse(_Array, data) if isinstance(data.get("frames"), list) else parse(_Hash, data)
    entries = sheet.frames if isinstance(sheet, _Hash) else _by_name(sheet.frames)
    size = sheet.meta.size
    return Sheet(sheet.meta.image, (size.w, size.h) if size else None, entries, _read_frame)


def _by_name(frames: list[_Named]) -> dict[str, Any]:
    entries = {}
    for frame in frames:
        if frame.filename in entries:
            raise BadInput(f"two frames are called {quote(frame.filename)}; export each under its own name")
        entries[frame.filename] = frame.model_extra
    return entries


def _read_frame(data: Any, size: Size) -> Frame:
    refuse_polygons(data)
    entry = parse(_Entry, data)
    rect, corner, source = entry.frame, entry.spriteSourceSize, entry.sourceSize or entry.frame
    offset = corner.x + (rect.w - source.w) / 2, (source.h - rect.h) / 2 - corner.y
    return frame_in(size, (rect.x, rect.y, rect.w, rect.h), offset, (source.w, source.h), entry.rotated)

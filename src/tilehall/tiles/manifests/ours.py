"""Tilehall's own manifest."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, Field

from tilehall.core.validation import Whole, check_format_if_given, parse
from tilehall.tiles.frames import Frame, frame_in
from tilehall.tiles.manifests import FORMAT
from tilehall.tiles.manifests.sheet import Length, Sheet, Shift, Size, read_each

_Size = Annotated[list[Length], Field(min_length=2, max_length=2)]


class _Entry(BaseModel, extra="forbid"):
    rect: Annotated[list[Whole], Field(min_length=4, max_length=4)]
    offset: Annotated[list[Shift], Field(min_length=2, max_length=2)] = [0, 0]
    sourceSize: _Size | None = Field(None, validation_alias=AliasChoices("sourceSize", "source_size"))
    rotated: bool = False


class _Manifest(BaseModel):
    texture: str
    size: _Size | None = None
    frames: dict[str, Any]


def read_sheet(data: Any) -> Sheet:
    check_format_if_given(data, "manifest", FORMAT)
    manifest = parse(_Manifest, data)
    size = (manifest.size[0], manifest.size[1]) if manifest.size else None
    return Sheet(manifest.texture, size, manifest.frames, read_frame)


def read_frames(entries: Mapping[str, Any], size: Size) -> dict[str, Frame]:
    return read_each(entries, read_frame, size)


def read_frame(data: Any, size: Size) -> Frame:
    entry = parse(_Entry, data)
    (left, top, width, height), (across, up) = entry.rect, entry.offset
    source_size = (entry.sourceSize[0], entry.sourceSize[1]) if entry.sourceSize else None
    return frame_in(size, (left, top, width, height), (across, up), source_size, entry.rotated)

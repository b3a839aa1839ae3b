"""The property list of a cocos2d sprite sheet, in its formats 0 to 3."""

import plistlib
import re
from typing import Annotated, Any
from xml.parsers.expat import ErrorString, ExpatError

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.validation import Whole, parse
from tilehall.tiles.frames import Frame, frame_in
from tilehall.tiles.manifests.sheet import Length, Sheet, Shift, Size, refuse_polygons


def _numbers(value: object) -> object:
    """Splits text such as `{{2,2},{40,38}}`."""
    return re.findall(r"[^\s{},]+", value) if isinstance(value, str) else value


_Size = Annotated[tuple[Length, Length], BeforeValidator(_numbers)]


class _Entry(BaseModel):
    """A frame in format 1 or 2, or under the second names in format 3."""

    frame: Annotated[tuple[Whole, Whole, Whole, Whole], BeforeValidator(_numbers)] = Field(
        validation_alias=AliasChoices("frame", "textureRect")
    )
    offset: Annotated[tuple[Shift, Shift], BeforeValidator(_numbers)] = Field(
        (0, 0), validation_alias=AliasChoices("offset", "spriteOffset")
    )
    sourceSize: _Size | None = Field(None, validation_alias=AliasChoices("sourceSize", "spriteSourceSize"))
    rotated: bool = Field(False, validation_alias=AliasChoices("rotated", "textureRotated"))


class _OldestEntry(BaseModel):
    """A frame in format 0."""

    x: Whole
    y: Whole
    width: Length
    height: Length
    offsetX: Shift = 0
    offsetY: Shift = 0
    originalWidth: Length | None = None
    originalHeight: Length | None = None


class _Aliased(BaseModel, extra="allow"):
    aliases: list[str] = []


class _Metadata(BaseModel):
    format: Annotated[Whole, Field(ge=0, le=3)] = 0
    realTextureFileName: str | None = None
    textureFileName: str | None = None
    size: _Size | None = None
    premultiplyAlpha: bool = False


class _Plist(BaseModel):
    frames: dict[str, _Aliased]
    metadata: _Metadata = _Metadata()


class _WithoutRepeats(dict[str, Any]):
    def __setitem__(self, key: str, value: Any) -> None:
        if key in self:
            raise BadInput(f"the key {quote(key)} appears twice in one dictionary")
        super().__setitem__(key, value)


def read_sheet(data: bytes) -> Sheet:
    plist = parse(_Plist, _parse_plist(data))
    entries = {name: frame.model_extra for name, frame in plist.frames.items()}
    aliases = {alias: entries[name] for name, frame in plist.frames.items() for alias in frame.aliases}
    about = plist.metadata
    texture = about.realTextureFileName or about.textureFileName
    return Sheet(texture, about.size, aliases | entries, _read_frame, about.premultiplyAlpha)


def _parse_plist(data: bytes) -> Any:
    try:
        return plistlib.loads(data, dict_type=_WithoutRepeats)
    except BadInput:
        raise
    except ExpatError as error:
        raise BadInput(f"line {error.lineno}: this is not a plist ({ErrorString(error.code)})") from None
    # plistlib raises whatever its parsing runs into.
    except (ValueError, LookupError, AttributeError, RecursionError) as error:
        raise BadInput(f"this is not a plist that can be read ({quote(str(error))})") from None


def _read_frame(data: Any, size: Size) -> Frame:
    refuse_polygons(data)
    if "width" in data:
        old = parse(_OldestEntry, data)
        source_size = old.originalWidth or old.width, old.originalHeight or old.height
        return frame_in(size, (old.x, old.y, old.width, old.height), (old.offsetX, old.offsetY), source_size)
    entry = parse(_Entry, data)
    return frame_in(size, entry.frame, entry.offset, entry.sourceSize, entry.rotated)

"""An atlas: one texture, and a manifest of the frames in it."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import AliasChoices, BaseModel, Field

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.files import create_files, read_file
from tilehall.core.json_text import parse_json
from tilehall.core.quoting import quote, suggest
from tilehall.core.validation import NO_SWITCH, Whole, check_format_if_given, parse
from tilehall.tiles.textures import Pixels, png_of, read_texture

FORMAT = 1
_FILE_STEM = "tiles_board"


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


_MAX_PIXELS = 1 << 16
_Length = Annotated[Whole, Field(ge=1, le=_MAX_PIXELS)]
_Shift = Annotated[float, Field(allow_inf_nan=False, ge=-_MAX_PIXELS, le=_MAX_PIXELS), NO_SWITCH]
_Size = Annotated[list[_Length], Field(min_length=2, max_length=2)]


class _FrameEntry(BaseModel, extra="forbid"):
    rect: Annotated[list[Whole], Field(min_length=4, max_length=4)]
    offset: Annotated[list[_Shift], Field(min_length=2, max_length=2)] = [0, 0]
    sourceSize: _Size | None = Field(None, validation_alias=AliasChoices("sourceSize", "source_size"))
    rotated: bool = False


class _Manifest(BaseModel):
    texture: str
    size: _Size | None = None
    frames: dict[str, Any]


class Atlas:
    def __init__(self, pixels: Pixels, frames: Mapping[str, Any]) -> None:
        """`pixels` holds rows of RGBA that is not premultiplied.

        `frames` is the `frames` key of a manifest.
        """
        if pixels.dtype != np.uint8 or pixels.shape[2:] != (4,):
            raise BadInput(f"a texture is rows of 8-bit RGBA, not {pixels.dtype} of shape {pixels.shape}")
        self.pixels = pixels
        self.size = pixels.shape[1], pixels.shape[0]
        self.frames = {name: self._frame(name, entry) for name, entry in frames.items()}

    def _frame(self, name: str, data: Any) -> Frame:
        try:
            entry = parse(_FrameEntry, data)
        except BadInput as error:
            raise BadInput(f"frame {quote(name)}: {error}") from None
        (left, top, width, height), (full_width, full_height) = entry.rect, self.size
        right, bottom = (left + height, top + width) if entry.rotated else (left + width, top + height)
        if min(width, height) < 1:
            raise BadInput(
                f"frame {quote(name)}: its width and height should be at least 1, not {width}x{height}"
            )
        if min(left, top) < 0 or right > full_width or bottom > full_height:
            reach = f"it runs from ({left}, {top}) to ({right}, {bottom})"
            raise BadInput(f"frame {quote(name)}: {reach}, outside the {full_width}x{full_height} texture")
        uvs = left / full_width, top / full_height, right / full_width, bottom / full_height
        (across, up), (source_width, source_height) = entry.offset, entry.sourceSize or (width, height)
        return Frame(
            *uvs, (left, top, width, height), (across, up), (source_width, source_height), entry.rotated
        )

    def get_frame(self, name: str) -> Frame | None:
        return self.frames.get(name)

    def require(self, name: str) -> Frame:
        """Returns the frame, or raises `BadInput` if the atlas has none of that name."""
        if name not in self.frames:
            raise BadInput(f"the atlas has no frame {quote(name)}; {suggest(name, self.frames)}")
        return self.frames[name]

    @classmethod
    def load(cls, manifest: str | os.PathLike[str], texture: str | os.PathLike[str] | None = None) -> "Atlas":
        """Reads an atlas from files. Without `texture`, it reads the picture that the manifest names."""
        try:
            data = parse_json(read_file(os.fspath(manifest)))
            check_format_if_given(data, "manifest", FORMAT)
            parsed = parse(_Manifest, data)
            pixels = read_texture(Path(texture or Path(manifest).parent / parsed.texture.replace("\\", "/")))
            if parsed.size and tuple(parsed.size) != pixels.shape[1::-1]:
                raise BadInput(
                    "size: it says {}x{}, and the texture is {}x{}".format(*parsed.size, *pixels.shape[1::-1])
                )
            return cls(pixels, parsed.frames)
        except BadInput as error:
            raise BadInput(f"{manifest}: {error}") from None

    def manifest(self) -> Json:
        frames = {
            name: {
                "rect": list(frame.rect),
                "offset": list(frame.offset),
                "sourceSize": list(frame.source_size),
                "rotated": frame.rotated,
            }
            for name, frame in self.frames.items()
        }
        return {"format": FORMAT, "texture": f"{_FILE_STEM}.png", "size": list(self.size), "frames": frames}

    def png(self) -> bytes:
        return png_of(self.pixels)

    def save(self, folder: str | os.PathLike[str]) -> Path:
        """Writes the texture and the manifest, and returns the manifest's path. It overwrites no file."""
        manifest = Path(folder) / f"{_FILE_STEM}.json"
        manifest.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(self.manifest(), indent=1) + "\n"
        try:
            create_files({manifest.with_suffix(".png"): self.png(), manifest: text.encode()})
        except FileExistsError as error:
            raise BadInput(f"{error.filename} is there already; move it, or name another folder") from None
        return manifest

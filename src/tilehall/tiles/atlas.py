"""An atlas: one texture, and a manifest of the frames in it."""

import io
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import AliasChoices, BaseModel, Field

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.files import create_files, read_file
from tilehall.core.json_text import parse_json
from tilehall.core.validation import NO_SWITCH, Whole, check_format_if_given, parse, quote, suggest

FORMAT = 1
NAME = "tiles_board"

Pixels = NDArray[np.uint8]


class Frame(NamedTuple):
    """UVs run from the texture's top left."""

    u0: float
    v0: float
    u1: float
    v1: float
    rect: tuple[int, int, int, int]
    """Left, top, and the upright width and height."""
    offset: tuple[float, float]
    """From the untrimmed picture's centre to this one's, in pixels, with y up."""
    source_size: tuple[int, int]
    rotated: bool
    """It lies in the texture turned 90° clockwise."""

    def corners(self) -> list[list[float]]:
        """x, y, u and v, clockwise from the top left. The untrimmed picture is 1 square, with y up."""
        (*_, width, height), (across, up), (wide, high) = self.rect, self.offset, self.source_size
        uvs = [(self.u0, self.v0), (self.u1, self.v0), (self.u1, self.v1), (self.u0, self.v1)]
        sides = (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)
        return [
            [(across + x * width) / wide, (up + y * height) / high, *uvs[(corner + self.rotated) % 4]]
            for corner, (x, y) in enumerate(sides)
        ]


_MOST_PIXELS = 1 << 16
_Length = Annotated[Whole, Field(ge=1, le=_MOST_PIXELS)]
_Shift = Annotated[float, Field(allow_inf_nan=False, ge=-_MOST_PIXELS, le=_MOST_PIXELS), NO_SWITCH]
_Size = Annotated[list[_Length], Field(min_length=2, max_length=2)]


class _Entry(BaseModel, extra="forbid"):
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
        """`pixels` is rows of straight RGBA, and `frames` is a manifest's."""
        if pixels.dtype != np.uint8 or pixels.shape[2:] != (4,):
            raise BadInput(f"a texture is rows of 8-bit RGBA, not {pixels.dtype} of shape {pixels.shape}")
        self.pixels = pixels
        self.size = pixels.shape[1], pixels.shape[0]
        self.frames = {name: self._frame(name, entry) for name, entry in frames.items()}

    def _frame(self, name: str, told: Any) -> Frame:
        try:
            entry = parse(_Entry, told)
        except BadInput as error:
            raise BadInput(f"frame {quote(name)}: {error}") from None
        (left, top, width, height), (wide, high) = entry.rect, self.size
        right, bottom = (left + height, top + width) if entry.rotated else (left + width, top + height)
        if min(width, height) < 1:
            raise BadInput(
                f"frame {quote(name)}: its width and height should be at least 1, not {width}x{height}"
            )
        if min(left, top) < 0 or right > wide or bottom > high:
            reach = f"it runs from ({left}, {top}) to ({right}, {bottom})"
            raise BadInput(f"frame {quote(name)}: {reach}, outside the {wide}x{high} texture")
        uvs = left / wide, top / high, right / wide, bottom / high
        (across, up), (source_width, source_height) = entry.offset, entry.sourceSize or (width, height)
        return Frame(
            *uvs, (left, top, width, height), (across, up), (source_width, source_height), entry.rotated
        )

    def get_frame(self, name: str) -> Frame | None:
        return self.frames.get(name)

    def require(self, name: str) -> Frame:
        if name not in self.frames:
            raise BadInput(f"the atlas has no frame {quote(name)}; {suggest(name, self.frames)}")
        return self.frames[name]

    @classmethod
    def load(cls, manifest: str | os.PathLike[str], texture: str | os.PathLike[str] | None = None) -> "Atlas":
        """The texture is by default the one that the manifest names, beside it."""
        try:
            data = parse_json(read_file(os.fspath(manifest)))
            check_format_if_given(data, "manifest", FORMAT)
            told = parse(_Manifest, data)
            pixels = _read_texture(Path(texture or Path(manifest).parent / told.texture.replace("\\", "/")))
            if told.size and tuple(told.size) != pixels.shape[1::-1]:
                raise BadInput(
                    "size: it says {}x{}, and the texture is {}x{}".format(*told.size, *pixels.shape[1::-1])
                )
            return cls(pixels, told.frames)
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
        return {"format": FORMAT, "texture": f"{NAME}.png", "size": list(self.size), "frames": frames}

    def png(self) -> bytes:
        return png_of(self.pixels)

    def save(self, folder: str | os.PathLike[str]) -> Path:
        """Writes the texture and the manifest, and returns the manifest's path. It replaces neither."""
        manifest = Path(folder) / f"{NAME}.json"
        manifest.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(self.manifest(), indent=1) + "\n"
        try:
            create_files({manifest.with_suffix(".png"): self.png(), manifest: text.encode()})
        except FileExistsError as error:
            raise BadInput(f"{error.filename} is there already; move it, or name another folder") from None
        return manifest


def png_of(pixels: Pixels) -> bytes:
    from PIL import Image

    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _read_texture(path: Path) -> Pixels:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(read_file(str(path)))) as picture:
            # Pillow would clip 16-bit grey instead of scaling it.
            if picture.mode.startswith("I"):
                return np.asarray(
                    Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8)).convert("RGBA")
                )
            return np.asarray(picture.convert("RGBA"))
    except BadInput as error:
        raise BadInput(f"texture {quote(path.name)}: {error}") from None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise BadInput(
            f"texture {quote(path.name)}: it is damaged, or not a picture of a supported kind"
        ) from None

"""An atlas: one texture, and the frames in it by name."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.files import create_files
from tilehall.core.quoting import quote, suggest
from tilehall.tiles.frames import Frame
from tilehall.tiles.manifests import FORMAT
from tilehall.tiles.packing import repack
from tilehall.tiles.textures import MOST_PIXELS, Pixels, png_of

_FILE_STEM = "tiles_board"


class Atlas:
    def __init__(self, pixels: Pixels, frames: Mapping[str, Any]) -> None:
        """`pixels` holds rows of RGBA that is not premultiplied.

        Each of `frames` is a `Frame`, or an entry as a manifest has it.
        """
        if pixels.dtype != np.uint8 or pixels.shape[2:] != (4,):
            raise BadInput(f"a texture is rows of 8-bit RGBA, not {pixels.dtype} of shape {pixels.shape}")
        self.pixels = pixels
        self.size = pixels.shape[1], pixels.shape[0]
        self.frames: dict[str, Frame] = dict(frames)
        if not all(isinstance(frame, Frame) for frame in frames.values()):
            # The readers are imported late, because they need pydantic and drawing does not.
            from tilehall.tiles.manifests.ours import read_frames

            self.frames = read_frames(frames, self.size)

    @classmethod
    def load(
        cls,
        manifest: str | os.PathLike[str],
        texture: str | os.PathLike[str] | None = None,
        *,
        names: Mapping[str, str] | None = None,
    ) -> "Atlas":
        """Reads Tilehall's manifest, TexturePacker's or Aseprite's JSON, or a cocos2d plist.

        Without `texture`, it reads the picture that the manifest names. `names` maps each new name, such as
        `tile_hover`, to the frame in the file that it stands for.
        """
        from tilehall.tiles.manifests.reading import read_atlas

        try:
            atlas = cls(*read_atlas(Path(manifest), None if texture is None else Path(texture)))
            atlas.frames |= {new: atlas.require(old) for new, old in (names or {}).items()}
        except BadInput as error:
            raise BadInput(f"{manifest}: {error}") from None
        return atlas

    @classmethod
    def of(cls, pictures: Mapping[str, Pixels]) -> "Atlas":
        """An atlas of whole pictures, each of which is rows of RGBA that is not premultiplied."""
        return cls(*repack({name: (pixels, None) for name, pixels in pictures.items()}))

    def get_frame(self, name: str) -> Frame | None:
        # Packing tools name a frame after its file, so `tile_hover.png` answers to `tile_hover`.
        return self.frames.get(name) or self.frames.get(f"{name}.png")

    def require(self, name: str) -> Frame:
        """Returns the frame, or raises `BadInput` if the atlas has none of that name."""
        if (frame := self.get_frame(name)) is None:
            raise BadInput(f"the atlas has no frame {quote(name)}; {suggest(name, self.frames)}")
        return frame

    def picture(self, name: str) -> Pixels:
        """The frame upright and untrimmed, as rows of RGBA that is not premultiplied."""
        frame = self.require(name)
        (width, height), (across, up), trimmed = frame.source_size, frame.offset, frame.upright(self.pixels)
        if width * height > MOST_PIXELS:
            raise BadInput(f"frame {quote(name)}: {width}x{height} is over {MOST_PIXELS:,} pixels")
        left = round((width - trimmed.shape[1]) / 2 + across)
        top = round((height - trimmed.shape[0]) / 2 - up)
        # A manifest's offset may put some of the frame outside its own source.
        inside = trimmed[max(0, -top) : max(0, height - top), max(0, -left) : max(0, width - left)]
        whole = np.zeros((height, width, 4), np.uint8)
        whole[max(0, top) :, max(0, left) :][: inside.shape[0], : inside.shape[1]] = inside
        return whole

    def filled_from(self, other: "Atlas") -> "Atlas":
        """A new atlas with this one's frames, and those of the other that this one lacks."""
        lacking = {name: (other.pixels, at) for name, at in other.frames.items() if not self.get_frame(name)}
        return Atlas(*repack(lacking | {name: (self.pixels, at) for name, at in self.frames.items()}))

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

"""Reads an atlas from a manifest of any supported kind, and its texture."""

from pathlib import Path
from typing import Any

from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.json_text import parse_json
from tilehall.tiles.frames import Frame
from tilehall.tiles.manifests import cocos2d, ours, texture_packer
from tilehall.tiles.manifests.sheet import Sheet, read_each
from tilehall.tiles.packing import repack
from tilehall.tiles.textures import Pixels, read_texture, straight

_MOST_MEGABYTES = 20
_SUPPORTED = "give Tilehall's manifest, TexturePacker's or Aseprite's JSON, or a cocos2d plist"

# These two tables serve only to name a file that is refused.
_OTHERS_BY_SUFFIX = {
    ".atlas": "a libGDX or Spine atlas",
    ".xml": "an XML sheet, such as Sparrow's or Starling's",
    ".css": "a CSS sprite sheet",
    ".tps": "a TexturePacker project",
    ".tpsheet": "a sheet for Unity or Godot",
    ".tres": "a Godot resource",
    **dict.fromkeys([".tsx", ".tmx"], "a Tiled file"),
    **dict.fromkeys([".ase", ".aseprite"], "Aseprite's own file"),
    **dict.fromkeys([".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"], "a picture"),
}
_OTHERS_BY_KEY = {
    "textures": "a multi-atlas for Phaser or Godot",
    "tilewidth": "a Tiled file",
    "images": "an EaselJS sheet",
    "ATLAS": "an Adobe Animate atlas",
    "SubTexture": "a DragonBones atlas",
    "skeleton": "a Spine skeleton",
}


def read_atlas(manifest: Path, texture: Path | None) -> tuple[Pixels, dict[str, Frame]]:
    sheet = _read_sheet(manifest)
    named = (sheet.texture or f"{manifest.stem}.png").replace("\\", "/")
    is_ours = sheet.read_frame is ours.read_frame
    if not (is_ours or (manifest.parent / named).is_file()):
        # Aseprite may write the whole path that the picture had on the artist's machine.
        named = named.rpartition("/")[2]
    pixels = read_texture(texture or manifest.parent / named)
    size = pixels.shape[1], pixels.shape[0]
    if sheet.size and sheet.size != size:
        raise BadInput("size: it says {}x{}, and the texture is {}x{}".format(*sheet.size, *size))
    frames = read_each(sheet.entries, sheet.read_frame, size)
    if is_ours:
        return pixels, frames
    # Other tools may let frames touch, and filtering would then draw a line of each along the next.
    pixels = straight(pixels) if sheet.premultiplied else pixels
    return repack({name: (pixels, frame) for name, frame in frames.items()})


def _read_sheet(manifest: Path) -> Sheet:
    text, suffix = read_file(str(manifest), _MOST_MEGABYTES * 10**6 + 1), manifest.suffix.lower()
    if len(text) > _MOST_MEGABYTES * 10**6:
        raise BadInput(f"a manifest can be at most {_MOST_MEGABYTES} MB")
    if suffix == ".plist":
        return cocos2d.read_sheet(text)
    try:
        data = parse_json(text)
    except BadInput:
        if suffix in _OTHERS_BY_SUFFIX:
            raise _unsupported(_OTHERS_BY_SUFFIX[suffix]) from None
        raise
    if not isinstance(data, dict) or "texture" in data:
        return ours.read_sheet(data)
    if others := [kind for key, kind in _OTHERS_BY_KEY.items() if key in data]:
        raise _unsupported(others[0])
    if "frames" not in data:
        raise _unsupported("JSON with no 'frames'")
    return texture_packer.read_sheet(data) if _is_texture_packers(data) else ours.read_sheet(data)


def _is_texture_packers(data: dict[str, Any]) -> bool:
    frames = data["frames"]
    entries = frames.values() if isinstance(frames, dict) else frames if isinstance(frames, list) else []
    return "meta" in data or any(isinstance(entry, dict) and "frame" in entry for entry in entries)


def _unsupported(kind: str) -> BadInput:
    return BadInput(f"this is {kind}, which is not supported; {_SUPPORTED}")

"""Decoding PNG.

Pillow refuses a whole file over one broken or large piece of metadata, yet skips the pixels' checksums.
So the chunks are read here, and Pillow gets only those that hold the pixels.
"""

import struct
import zlib
from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngImageFile

from tilehall.pictures import profiles
from tilehall.pictures.deep_samples import high_bits
from tilehall.pictures.limits import check_pixels
from tilehall.pictures.source import Source, exif_orientation, playing_size

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_MAX_PROFILE_BYTES = 16 * 1024 * 1024
_GREY, _RGB, _PALETTE, _GREY_ALPHA = 0, 2, 3, 4


def decode_png(data: bytes) -> Source:
    chunks = _first_frame(data)
    depth, kind = chunks[b"IHDR"][8:10]
    bare = _bare_file(chunks, [b"PLTE", b"tRNS"] if kind == _PALETTE else [])
    image: Image.Image = PngImageFile(BytesIO(bare))
    image.load()
    key = chunks.get(b"tRNS", b"")
    alpha = None
    if (kind, len(key)) in ((_GREY, 2), (_RGB, 6)):
        alpha = _keyed_alpha(image, key, depth, bare)
    if image.mode == "I;16":
        image = high_bits(image, 16)
    if alpha is not None:
        image = image.convert("L" if kind == _GREY else "RGB")
        image.putalpha(alpha)
    if kind == _GREY_ALPHA and image.mode != "LA":
        image = image.convert("LA")
    return Source(
        image,
        playing_size(image.size, _dpi(chunks.get(b"pHYs", b""))),
        lossless=True,
        profile=_profile(chunks, grey=kind in (_GREY, _GREY_ALPHA)),
        orientation=exif_orientation(chunks.get(b"eXIf")),
    )


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    if not data.startswith(_SIGNATURE):
        raise ValueError("broken signature")
    at, name = len(_SIGNATURE), b""
    while name != b"IEND":
        length, name = struct.unpack_from(">I4s", data, at)
        (checksum,) = struct.unpack_from(">I", data, at + 8 + length)
        body = data[at + 8 : at + 8 + length]
        if zlib.crc32(body, zlib.crc32(name)) == checksum:
            yield name, body
        elif name[:1].isupper() or name in (b"fdAT", b"tRNS"):
            raise ValueError("wrong checksum")
        at += 12 + length


def _first_frame(data: bytes) -> dict[bytes, bytes]:
    """The first chunk of each name, with all the first frame's pixels as IDAT."""
    chunks: dict[bytes, bytes] = {}
    still, frame = bytearray(), bytearray()
    frames = 0
    for name, body in _chunks(data):
        if name == b"IHDR":
            width, height = struct.unpack_from(">II", body)
            check_pixels(width * height)
        if name == b"fcTL":
            frames += 1
        if name == b"IDAT":
            still += body
        elif name == b"fdAT" and frames == 1:
            frame += body[4:]
        else:
            chunks.setdefault(name, body)
    # An animation may begin after IDAT, which is then a stand-in for viewers that cannot play it.
    use_frame = frame and chunks[b"fcTL"][4:12] == chunks[b"IHDR"][:8]
    chunks[b"IDAT"] = bytes(frame if use_frame else still)
    return chunks


def _bare_file(chunks: dict[bytes, bytes], extras: list[bytes]) -> bytes:
    parts = [_SIGNATURE]
    for name in (b"IHDR", *extras, b"IDAT", b"IEND"):
        if name == b"tRNS" and name not in chunks:
            continue
        body = chunks[name]
        parts += [len(body).to_bytes(4), name, body, zlib.crc32(body, zlib.crc32(name)).to_bytes(4)]
    return b"".join(parts)


def _keyed_alpha(image: Image.Image, key: bytes, depth: int, bare: bytes) -> Image.Image:
    """Clear wherever a pixel is the key colour, which is given at the file's depth and not at Pillow's."""
    if image.mode == "I;16":
        return Image.fromarray(np.asarray(image) != int.from_bytes(key)).convert("L")
    if depth < 16:
        return _differs(image, [value * 255 // (2**depth - 1) for value in key[1::2]])
    # Pillow keeps only the high bytes; reading the file as little-endian gives the low ones.
    low = PngImageFile(BytesIO(bare))
    low.tile = [low.tile[0]._replace(args="RGB;16L")]
    return ImageChops.lighter(_differs(image, list(key[0::2])), _differs(low, list(key[1::2])))


def _differs(image: Image.Image, colour: list[int]) -> Image.Image:
    image = image.convert("L") if image.mode == "1" else image
    bands = image.point([255 * (level != value) for value in colour for level in range(256)])
    return bands.convert("L").point([0] + [255] * 255)


def _dpi(physical: bytes) -> tuple[float, float] | None:
    if physical[8:] != b"\x01":
        return None
    return int.from_bytes(physical[:4]) * 0.0254, int.from_bytes(physical[4:8]) * 0.0254


def _profile(chunks: dict[bytes, bytes], *, grey: bool) -> bytes | None:
    """From the first of the colour chunks, in the order that the standard ranks them."""
    if len(codes := chunks.get(b"cICP", b"")) == 4:
        return profiles.from_codes(codes[0], codes[1], grey=grey)
    if b"iCCP" in chunks:
        try:
            packed = chunks[b"iCCP"].partition(b"\0")[2][1:]
            return zlib.decompressobj().decompress(packed, _MAX_PROFILE_BYTES)
        except zlib.error:
            return None
    if b"sRGB" in chunks or b"gAMA" not in chunks:
        return None
    points = chunks.get(b"cHRM", b"")
    primaries = tuple(value / 1e5 for value in struct.unpack(">8I", points)) if len(points) == 32 else None
    return profiles.from_gamma(int.from_bytes(chunks[b"gAMA"][:4]) / 1e5, primaries, grey=grey)

"""Checks a card's own picture, which a pack holds as a data URL. Only its first bytes are interpreted."""

import base64
import re
import struct
from functools import lru_cache

MAX_PICTURE_BYTES = 200 * 1024
MAX_PICTURE_SIDE = 4096

_URL = re.compile(r"data:image/([\w.+-]{1,20})(;base64,)?", re.ASCII | re.IGNORECASE)
_SIGNATURES = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "jpeg": re.compile(rb"\xff\xd8\xff"),
    "webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_JPEG_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd9\xff])")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_EXAMPLE = "data:image/png;base64,"


# YAML's aliases can give one picture to every card.
@lru_cache(maxsize=8)
def checked_picture(url: str) -> str:
    """The URL in its standard form, without line breaks. Raises ValueError with the cause."""
    if not url:
        return url
    found = _URL.match(url)
    if not found:
        raise ValueError(
            f"it should be the picture itself, starting like {_EXAMPLE} and not a file or address"
        )
    kind = found[1].lower().replace("jpg", "jpeg")
    if kind not in _SIGNATURES:
        raise ValueError(f"it should be a PNG, JPEG or WebP picture, not {kind.removesuffix('+xml').upper()}")
    if not found[2]:
        raise ValueError(f"it should be in base 64, and start with data:image/{kind};base64,")
    encoded = "".join(url[found.end() :].split())
    try:
        data = base64.b64decode(encoded, validate=True)
    except ValueError:
        raise ValueError("its base 64 is cut short, or holds a character that base 64 does not use") from None
    if len(data) > MAX_PICTURE_BYTES:
        raise ValueError(f"it is {-(-len(data) // 1024)} kB; the limit is {MAX_PICTURE_BYTES // 1024} kB")
    _check_contents(kind, data)
    return f"data:image/{kind};base64,{encoded}"


def _check_contents(kind: str, data: bytes) -> None:
    actual = next((name for name, signature in _SIGNATURES.items() if signature.match(data)), None)
    if actual is None:
        raise ValueError(f"it is labelled image/{kind}, but its data is not a PNG, JPEG or WebP picture")
    if actual != kind:
        raise ValueError(f"it is labelled image/{kind}, but its data is image/{actual}")
    try:
        width, height = {"png": _png_size, "jpeg": _jpeg_size, "webp": _webp_size}[kind](data)
    except struct.error:
        # It cannot be decoded either, so the card will show its emblem.
        return
    # A small file can hold enough pixels to exhaust the memory of whatever draws it.
    if max(width, height) > MAX_PICTURE_SIDE:
        raise ValueError(f"it is {width} by {height} pixels; the limit is {MAX_PICTURE_SIDE} each way")


def _png_size(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(">II", data, 16) if data[12:16] == b"IHDR" else (0, 0)


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = 2
    while marker := _JPEG_MARKER.search(data, at):
        if marker[1][0] in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, marker.end() + 3)[::-1]
        at = marker.end() + struct.unpack_from(">H", data, marker.end())[0]
    return 0, 0


def _webp_size(data: bytes) -> tuple[int, ...]:
    match data[12:16]:
        case b"VP8X":
            return tuple(int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", data, 24))
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8 ":
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    return 0, 0

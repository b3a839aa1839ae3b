"""Decoding a file in a known format, with every failure put in a player's words.

Each format's reader is called by name. Image.open would try others too, and apply Pillow's size limit.
"""

import re
import struct
from collections.abc import Callable
from io import BytesIO

from PIL import Image
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.WebPImagePlugin import WebPImageFile

from tilehall.core.errors import BadInput
from tilehall.pictures.formats import Format, damaged, identify, unsupported
from tilehall.pictures.heif import decode_avif, decode_heic
from tilehall.pictures.jpeg import decode_jpeg
from tilehall.pictures.limits import check_pixels
from tilehall.pictures.picture import PictureTooLarge
from tilehall.pictures.png import decode_png
from tilehall.pictures.quiet import no_pillow_warnings
from tilehall.pictures.source import Source, exif_orientation, playing_size
from tilehall.pictures.tiff import decode_tiff

_BMP_HEADER = 14
# Only Pillow's words tell a valid file that it cannot read, such as a 12-bit JPEG, from a broken one.
_UNSUPPORTED = re.compile(r"Unsupported BMP (bitfields|compression|pixel depth)|cannot handle \d+-")


def decode(data: bytes) -> Source:
    found = identify(data)
    try:
        with no_pillow_warnings():
            return _DECODERS[found](data)
    except BadInput:
        raise
    except Image.DecompressionBombError as error:
        # The GIF and WebP readers raise this before they let us see the size.
        if pixels := re.search(r"\d+", str(error)):
            check_pixels(int(pixels[0]))
        raise PictureTooLarge("the picture has more pixels than this program allows") from error
    except MemoryError as error:
        raise PictureTooLarge("the picture needs too much memory to open") from error
    except Exception as error:
        if _UNSUPPORTED.match(str(error)):
            raise unsupported(found) from error
        # Decoders fail on bad bytes with errors of almost every type.
        raise damaged(found) from error


def _decode_webp(data: bytes) -> Source:
    # Opening the file already sets up a canvas of the size that its extended header gives.
    if data[12:16] == b"VP8X":
        width, height = (int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
        check_pixels(width * height)
    file = WebPImageFile(BytesIO(data))
    check_pixels(file.width * file.height)
    file.load()
    orientation = exif_orientation(file.info.get("exif"))
    lossless = _is_lossless_webp(data)
    return Source(file, playing_size(file.size), lossless, file.info.get("icc_profile"), orientation)


def _is_lossless_webp(data: bytes) -> bool:
    at = 12
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        if name in (b"VP8 ", b"VP8L"):
            return bool(name == b"VP8L")
        # An animation frame holds its own chunks, after 16 bytes of placing and timing.
        at += 8 + (16 if name == b"ANMF" else size + size % 2)
    return False


def _decode_gif(data: bytes) -> Source:
    if len(data) >= 10:
        width, height = struct.unpack_from("<HH", data, 6)
        check_pixels(width * height)
    file = GifImageFile(BytesIO(data))
    # The first frame may reach beyond the size in the header.
    check_pixels(file.width * file.height)
    file.load()
    return Source(file, playing_size(file.size), lossless=True)


def _decode_bmp(data: bytes) -> Source:
    file = BmpImageFile(BytesIO(data))
    check_pixels(file.width * file.height)
    file.load()
    profile = None
    # Pillow does not read the profile that a version 5 header can point to.
    if data[_BMP_HEADER] == 124 and data.startswith(b"DEBM", _BMP_HEADER + 56):
        at, size = struct.unpack_from("<II", data, _BMP_HEADER + 112)
        profile = data[_BMP_HEADER + at : _BMP_HEADER + at + size]
    return Source(file, playing_size(file.size, file.info.get("dpi")), lossless=True, profile=profile)


_DECODERS: dict[Format, Callable[[bytes], Source]] = {
    Format.JPEG: decode_jpeg,
    Format.PNG: decode_png,
    Format.WEBP: _decode_webp,
    Format.GIF: _decode_gif,
    Format.TIFF: decode_tiff,
    Format.BMP: _decode_bmp,
    Format.AVIF: decode_avif,
    Format.HEIC: decode_heic,
}

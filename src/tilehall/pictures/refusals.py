"""Tells a player why a file cannot be used as a picture."""

import logging
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from tilehall.core.errors import BadInput
from tilehall.pictures.picture import MAX_BYTES, MAX_PIXELS, DamagedPicture, NotAPicture, PictureTooLarge
from tilehall.pictures.quiet import recorded_warnings

_MEGABYTE = 1024 * 1024
_MEGAPIXEL = 1_000_000
_ADVICE = "use a JPEG, PNG, WebP, GIF, TIFF, BMP, AVIF or HEIC picture"

# These patterns match the start of a file. They only choose the words of a refusal.
_PICTURES = {
    rb"\xff\xd8": "JPEG",
    rb"\x89PNG": "PNG",
    rb"RIFF(....WEBP|.{0,7}\Z)": "WebP",
    rb"GIF8": "GIF",
    rb"II[*+]\0|MM\0[*+]": "TIFF",
    rb"BM(.{13}\0|.{0,13}\Z)": "BMP",
    rb"....ftyp(....){0,8}avi[fs]": "AVIF",
    rb"....ftyp(....){0,8}(he[iv][cxms]|m[is]f1)": "HEIC",
    rb"....ftyp.{0,3}\Z": "HEIC or AVIF",
}
_OTHERS = {
    rb"%PDF": "a PDF document",
    rb"%!PS|\xc5\xd0\xd3\xc6": "a PostScript document",
    rb"PK(\x03\x04|\x05\x06)": "a ZIP archive",
    rb"8BPS": "a Photoshop document",
    rb"\xff\x0a|\0\0\0\x0cJXL ": "a JPEG XL picture",
    rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ": "a JPEG 2000 picture",
    rb"....ftypcrx |FUJIFILMCCD-RAW|IIRO|IIU\0": "a camera's raw file",
    rb"....ftypM4A |RIFF....WAVE|ID3[\x02-\x04]|fLaC": "a sound recording",
    rb"....(ftyp|moov\0)|RIFF....AVI |\x1a\x45\xdf\xa3|\0\0\x01\xba": "a video",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)": "a web page",
    rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg": "an SVG drawing",
    rb"\xff\xfe|\xfe\xff|[^\x00-\x08\x0e-\x1f\xf8-\xff]+\Z": "text",
}

# Only Pillow's words tell a sound file that it cannot read, such as a 12-bit JPEG, from a damaged one.
# For an unknown TIFF compression, it gives only the number.
_UNSUPPORTED = re.compile(
    r"Unsupported BMP (bit|comp|pixel)|cannot handle|unknown pixel mode|samples per pixel|failed\. \d+$"
)
_BIG_ENDIAN_BIGTIFF = b"MM\0+"
_CUT_SHORT = re.compile("Truncated|Corrupt EXIF")
# This makes Image.open give its reason for rejecting a file, as a warning.
Image.WARN_POSSIBLE_FORMATS = True
# Pillow would also log one of those reasons as an error.
logging.getLogger("PIL.TiffImagePlugin").setLevel(logging.CRITICAL)


def check_file_size(data: bytes) -> None:
    """Refuses a file with too many bytes, or a HEIC or AVIF file that stores too many pixels."""
    if len(data) > MAX_BYTES:
        size = _in_units(len(data), MAX_BYTES, _MEGABYTE)
        raise PictureTooLarge(f"the file is {size} MB; the limit is {MAX_BYTES // _MEGABYTE}")
    # Pillow may report such a picture's size after cropping, but the whole of it is decoded.
    if data[4:8] == b"ftyp":
        for stored in re.finditer(rb"(?s)ispe\0{4}(....)(....)", data):
            check_pixels(int.from_bytes(stored[1]) * int.from_bytes(stored[2]))


def check_pixels(count: int) -> None:
    if count > MAX_PIXELS:
        size = _in_units(count, MAX_PIXELS, _MEGAPIXEL)
        raise PictureTooLarge(f"the picture is {size} megapixels; the limit is {MAX_PIXELS // _MEGAPIXEL}")


def _in_units(count: int, limit: int, unit: int) -> str:
    """The count in units, never rounded down to the limit that it exceeds."""
    whole = round(count / unit)
    return f"{whole:,}" if whole * unit > limit else f"{math.ceil(count * 10 / unit) / 10}"


def unsupported(format_name: str) -> NotAPicture:
    return NotAPicture(
        f"the file is an unsupported kind of {format_name}; save it as an ordinary JPEG or PNG"
    )


@contextmanager
def explained_failures(data: bytes) -> Iterator[None]:
    """Hides Pillow's warnings about this file, and turns its errors into refusals."""
    with recorded_warnings() as warnings:
        try:
            yield
        except BadInput:
            raise
        except Image.DecompressionBombError as error:
            # Pillow refuses the largest pictures before it shows their size, and names it in the message.
            check_pixels(int(re.findall(r"\d+", str(error))[0]))
            raise PictureTooLarge("the picture has more pixels than this program allows") from error
        except MemoryError as error:
            raise PictureTooLarge("the picture needs too much memory to open") from error
        except Exception as error:
            # Decoders fail on bad bytes with errors of almost every type.
            reasons = [str(error), *(str(warning.message) for warning in warnings)]
            raise _refusal(data[:2048], reasons) from error


def _refusal(head: bytes, reasons: list[str]) -> BadInput:
    if name := _match(_PICTURES, head):
        cut_short = any(map(_CUT_SHORT.search, reasons))
        if head.startswith(_BIG_ENDIAN_BIGTIFF) or (any(map(_UNSUPPORTED.search, reasons)) and not cut_short):
            return unsupported(name)
        return DamagedPicture(f"the {name} file is cut short or damaged")
    if kind := _match(_OTHERS, head):
        return NotAPicture(f"the file looks like {kind}; {_ADVICE}")
    return NotAPicture(f"the file is {'not a picture in a known format' if head else 'empty'}; {_ADVICE}")


def _match(names: dict[bytes, str], head: bytes) -> str | None:
    return next((name for pattern, name in names.items() if re.match(pattern, head, re.DOTALL)), None)

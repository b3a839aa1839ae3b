"""Refusing files that are too large."""

import math

from tilehall.pictures.picture import MAX_BYTES, MAX_PIXELS, PictureTooLarge

_MEGABYTE = 1024 * 1024
_MEGAPIXEL = 1_000_000


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        size = _above(count, MAX_BYTES, _MEGABYTE)
        raise PictureTooLarge(f"the file is {size} MB; the limit is {MAX_BYTES // _MEGABYTE}")


def check_pixels(count: int) -> None:
    if count > MAX_PIXELS:
        size = _above(count, MAX_PIXELS, _MEGAPIXEL)
        raise PictureTooLarge(f"the picture is {size} megapixels; the limit is {MAX_PIXELS // _MEGAPIXEL}")


def _above(count: int, limit: int, unit: int) -> str:
    """The count in units, never rounded down to the very limit that it exceeds."""
    whole = round(count / unit)
    return f"{whole:,}" if whole * unit > limit else f"{math.ceil(count * 10 / unit) / 10}"

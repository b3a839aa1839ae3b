"""Reads, writes and converts pixels. Pillow is imported only when it is needed."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.quoting import quote

Pixels = NDArray[np.uint8]

MOST_PIXELS = 8192 * 8192


def premultiplied(pixels: Pixels) -> Pixels:
    """The pixels with their colours multiplied by their alpha, which is how they are filtered and blended."""
    wide = pixels.astype(np.uint16)
    wide[..., :3] = (wide[..., :3] * wide[..., 3:] + 127) // 255
    return wide.astype(np.uint8)


def straight(pixels: Pixels) -> Pixels:
    """The inverse of `premultiplied`."""
    from PIL import Image

    return np.asarray(Image.frombytes("RGBa", pixels.shape[1::-1], pixels.tobytes()).convert("RGBA"))


def blurred(pixels: Pixels, radii: tuple[float, float]) -> Pixels:
    """Premultiplied pixels, each averaged with those within the radii across and down."""
    from PIL import Image, ImageFilter

    return np.asarray(Image.fromarray(pixels).filter(ImageFilter.BoxBlur(radii)))


def png_of(pixels: Pixels) -> bytes:
    from PIL import Image

    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def read_texture(path: Path) -> Pixels:
    """Returns the file's pixels as 8-bit RGBA, or raises `BadInput`."""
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

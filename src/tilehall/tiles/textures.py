"""Reads and writes pixels as picture files. Pillow is imported only when that is done."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.quoting import quote

Pixels = NDArray[np.uint8]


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

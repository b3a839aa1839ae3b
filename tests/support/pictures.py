"""Picture files to upload."""

import io
from random import Random

from PIL import Image


def picture_file(size=(300, 200), colour="teal", kind="PNG", **params):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **params)
    return file.getvalue()


def noise_file(seed):
    """A PNG file of noise, which does not compress."""
    file = io.BytesIO()
    Image.frombytes("RGB", (300, 300), Random(seed).randbytes(270_000)).save(file, "PNG")
    return file.getvalue()

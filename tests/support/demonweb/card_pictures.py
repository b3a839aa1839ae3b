"""Pictures for cards, as data URLs."""

import base64
import io

from PIL import Image


def url_of(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def picture_bytes(kind="png", size=(50, 30), mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, "#ff880080").save(file, kind, **options)
    return file.getvalue()


def picture(kind="png", **options):
    return url_of(picture_bytes(kind, **options), kind)


def padded(size):
    """A PNG of exactly that many bytes."""
    return url_of(picture_bytes().ljust(size, b"\0"))


UNDECODABLE = url_of(picture_bytes()[:12])

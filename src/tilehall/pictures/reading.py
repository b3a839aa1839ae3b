"""Turning anyone's picture file into a Picture."""

import hashlib
from io import BytesIO

from PIL import Image

from tilehall.pictures.colour import blendable, to_srgb
from tilehall.pictures.decoding import decode
from tilehall.pictures.limits import check_bytes
from tilehall.pictures.picture import THUMBNAIL_SIDE, Picture
from tilehall.pictures.source import Size, fit

# Room for a screenshot. Beyond it, PNG is slow to write and to send.
_LOSSLESS_PIXELS = 4_200_000
# A small picture is shown enlarged, where a second round of JPEG would be seen.
_SMALL_PIXELS = 512 * 512

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read_picture(data: bytes) -> Picture:
    """The picture in a file, as a viewer would show it.

    Raises PictureTooLarge, NotAPicture or DamagedPicture, with a message that can follow a file's name.
    """
    check_bytes(len(data))
    image, lossless = _render(data)
    encoded, media_type = _encode(image, lossless)
    thumbnail = _shrink(image, fit(image.width, image.height, THUMBNAIL_SIDE))
    return Picture(
        id=hashlib.sha256(encoded).hexdigest()[:32],
        width=image.width,
        height=image.height,
        media_type=media_type,
        data=encoded,
        thumbnail=_save(thumbnail, "WEBP", quality=82, method=2),
    )


def _render(data: bytes) -> tuple[Image.Image, bool]:
    """The finished pixels, and whether the file held them without loss."""
    source = decode(data)
    # Shrinking comes first to spare the later steps, and each step frees the pixels of the one before.
    source.image = blendable(source.image)
    source.image = _shrink(source.image, source.size)
    source.image = to_srgb(source.image, source.profile)
    if source.orientation in _TURNS:
        source.image = source.image.transpose(_TURNS[source.orientation])
    # The encoders would copy a profile or comment from here.
    source.image.info = {}
    return source.image, source.lossless


def _shrink(image: Image.Image, size: Size) -> Image.Image:
    if image.size == size:
        return image
    # Pillow would premultiply too, but then leave out the quick first reduction.
    if image.mode in ("LA", "RGBA"):
        image = image.convert(image.mode[:-1] + "a")
    return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)


def _encode(image: Image.Image, lossless: bool) -> tuple[bytes, str]:
    if image.width * image.height <= (_LOSSLESS_PIXELS if lossless else _SMALL_PIXELS):
        return _save(image, "PNG", compress_level=3), "image/png"
    # Drawings and screenshots have coloured edges that subsampling would smear.
    return _save(image, "JPEG", quality=92, subsampling="4:4:4" if lossless else "4:2:0"), "image/jpeg"


def _save(image: Image.Image, format_name: str, **options: int | str) -> bytes:
    file = BytesIO()
    image.save(file, format_name, **options)
    return file.getvalue()

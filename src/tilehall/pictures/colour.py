"""Bringing pixels of any kind to opaque sRGB."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from PIL import Image, ImageChops, ImageCms

# Not quite white, so that a white figure on a clear ground still shows.
GROUND = 240

_PREMULTIPLIED = {"La": "LA", "RGBa": "RGBA"}
_BAND_ROWS = 128
_THREADS = 4


def blendable(image: Image.Image) -> Image.Image:
    """The picture in a mode whose neighbouring pixels can be averaged."""
    if image.mode in ("P", "PA"):
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    if "transparency" in image.info:
        return image.convert("RGBA" if image.mode == "RGB" else "LA")
    return image.convert("L") if image.mode == "1" else image


def to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A blendable picture as RGB, or as L when it is grey. The one given may be overwritten."""
    if image.mode in _PREMULTIPLIED:
        image = image.convert(_PREMULTIPLIED[image.mode])
    if image.mode not in _PREMULTIPLIED.values():
        return _convert(image, profile)
    # The ground goes in last, so that no profile tints it.
    colours = _convert(image.convert(image.mode[:-1]), profile)
    ground = Image.new(colours.mode, image.size, (GROUND,) * len(colours.mode))
    ground.paste(colours, mask=image.getchannel("A"))
    return ground


def _convert(image: Image.Image, profile: bytes | None) -> Image.Image:
    transform = _transform(profile, image.mode) if profile and image.mode != "LAB" else None
    if transform is None:
        return image if image.mode in ("L", "RGB") else image.convert("RGB")
    if image.mode == "L":
        ramp = transform.apply(Image.frombytes("L", (256, 1), bytes(range(256))))
        return image.point(list(ramp.getchannel("G").tobytes()))
    if image.mode == "RGB" and _changes_nothing(transform):
        return image
    return _apply(transform, image)


def _apply(transform: ImageCms.ImageCmsTransform, image: Image.Image) -> Image.Image:
    """In bands on several cores, as this is half the work of reading a phone's photograph."""
    result = image if image.mode == "RGB" else Image.new("RGB", image.size)

    def convert_band(top: int) -> Image.Image:
        return transform.apply(image.crop((0, top, image.width, min(top + _BAND_ROWS, image.height))))

    tops = range(0, image.height, _BAND_ROWS)
    with ThreadPoolExecutor(_THREADS) as pool:
        for top, band in zip(tops, pool.map(convert_band, tops), strict=True):
            result.paste(band, (0, top))
    return result


def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None for a profile that is broken or describes another kind of pixel."""
    if profile[16:20] != {"L": b"GRAY", "RGB": b"RGB ", "CMYK": b"CMYK"}.get(mode):
        return None
    # The fast tables are coarse in the shadows, and grey has only 256 levels to work out.
    flags = ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NONE
    try:
        return ImageCms.buildTransform(
            BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB", flags=flags
        )
    except ImageCms.PyCMSError:
        return None


def _changes_nothing(transform: ImageCms.ImageCmsTransform) -> bool:
    """Many profiles are sRGB under another name, and applying those would only cost time and rounding."""
    steps = (0, 12, 40, 90, 150, 210, 255)
    samples = bytes(value for r in steps for g in steps for b in steps for value in (r, g, b))
    probe = Image.frombytes("RGB", (len(samples) // 3, 1), samples)
    return max(ImageChops.difference(probe, transform.apply(probe)).tobytes()) <= 1

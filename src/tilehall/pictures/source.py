"""A decoded picture, and what is still to be done to show it as it was meant."""

from dataclasses import dataclass

from PIL import ExifTags, Image

from tilehall.pictures.picture import MAX_SIDE

Size = tuple[int, int]


@dataclass(slots=True)
class Source:
    image: Image.Image
    """Eight bits a sample at most."""
    size: Size
    """The size to play at, before turning."""
    lossless: bool
    profile: bytes | None = None
    orientation: int = 1


def playing_size(size: Size, dpi: tuple[float, float] | None = None) -> Size:
    """The largest size within MAX_SIDE that has square pixels and enlarges neither side."""
    width, height = float(size[0]), float(size[1])
    # Faxes and scans stay within these bounds; anything else is a careless writer's filler.
    if dpi and all(value >= 50 for value in dpi) and 1.02 < max(dpi) / min(dpi) < 4.5:
        width, height = width * min(dpi) / dpi[0], height * min(dpi) / dpi[1]
    return fit(width, height, MAX_SIDE)


def fit(width: float, height: float, side: int) -> Size:
    scale = min(1.0, side / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def exif_orientation(block: bytes | None) -> int:
    """The orientation in an EXIF block, or upright when that is missing or broken."""
    try:
        exif = Image.Exif()
        exif.load(block or b"")
        return int(exif.get(ExifTags.Base.Orientation, 1))
    except Exception:
        return 1

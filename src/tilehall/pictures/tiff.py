"""Decoding the first page of a TIFF file."""

from io import BytesIO

import numpy as np
from PIL import Image
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import MAX_SAMPLESPERPIXEL, TiffImageFile

from tilehall.pictures import deep_samples
from tilehall.pictures.formats import Format, unsupported
from tilehall.pictures.limits import check_pixels
from tilehall.pictures.quiet import no_stderr
from tilehall.pictures.source import Source, playing_size
from tilehall.pictures.tiff_directory import Directory

_UNCOMPRESSED, _PACKBITS = 1, 32773
_LOSSY_COMPRESSIONS = (6, 7)
# LERC, JBIG, two codes each for JPEG 2000 and JPEG XL, and WebP.
_MISSING_COMPRESSIONS = (34887, 34661, 33005, 34712, 50002, 52546, 50001)
_BIG_ENDIAN_BIGTIFF = b"MM\0+"
_WHITE_IS_ZERO, _BLACK_IS_ZERO, _RGB = 0, 1, 2
_SAMPLE_KINDS = {1: "u", 2: "i", 3: "f"}
_PREMULTIPLIED, _STRAIGHT = 1, 2
_CENTIMETRES = 3


class _Page(TiffImageFile):
    def _setup(self) -> None:
        # Pillow's own reader of uncompressed files garbles YCbCr and planar ones. Told that there is
        # compression, it hands over to libtiff, which reads the real tag from the file.
        if self.tag_v2.get(Tag.Compression, _UNCOMPRESSED) == _UNCOMPRESSED:
            self.tag_v2[Tag.Compression] = _PACKBITS
        super()._setup()

    def load_prepare(self) -> None:
        """Skips Pillow's size limit: ours has been checked, and counts pixels where this may be bytes."""
        self.im = Image.new(self.mode, self.size, None).im
        super().load_prepare()

    def load_end(self) -> None:
        """Skips reading EXIF, which may be broken, and turning the picture by it."""


def decode_tiff(data: bytes) -> Source:
    tags = Directory(data)
    size = tags.get(Tag.ImageWidth), tags.get(Tag.ImageLength)
    check_pixels(size[0] * size[1])
    compression = tags.get(Tag.Compression)
    if compression in _MISSING_COMPRESSIONS or data.startswith(_BIG_ENDIAN_BIGTIFF):
        raise unsupported(Format.TIFF)
    # Pillow would log this as an error.
    if tags.get(Tag.SamplesPerPixel) > MAX_SAMPLESPERPIXEL:
        raise unsupported(Format.TIFF)
    # Left in, the orientation is applied to some kinds of file by Pillow, and to some by libtiff as well.
    orientation = tags.get(Tag.Orientation, 1)
    tags.overwrite(Tag.Orientation, 1)
    per_inch = 2.54 if tags.get(Tag.ResolutionUnit) == _CENTIMETRES else 1
    dpi = tags.real(Tag.XResolution) * per_inch, tags.real(Tag.YResolution) * per_inch
    profile = tags.raw(Tag.InterColorProfile)[1]
    image = _load_deep(tags, size) if _is_deep(tags) else _load(tags, size)
    if image.mode.startswith("I;16"):
        image = deep_samples.high_bits(image, tags.get(Tag.BitsPerSample))
    lossless = compression not in _LOSSY_COMPRESSIONS
    return Source(image, playing_size(size, dpi), lossless, profile, orientation)


def _load(tags: Directory, size: tuple[int, int]) -> Image.Image:
    with no_stderr():
        page = _Page(BytesIO(tags.data))
        if page.size != size:
            raise ValueError("contradictory sizes")
        page.load()
    return page


def _is_deep(tags: Directory) -> bool:
    """Whether the samples are of a kind that Pillow reads wrongly, or in only some of its forms."""
    bits, photometric = tags.get(Tag.BitsPerSample), tags.get(Tag.PhotometricInterpretation)
    if bits not in (16, 32, 64) or photometric > _RGB:
        return False
    return photometric != _RGB or bits > 16 or tags.get(Tag.SampleFormat, 1) != 1


def _load_deep(tags: Directory, size: tuple[int, int]) -> Image.Image:
    """Has libtiff unpack the rows as though each byte were a grey pixel, and interprets them here."""
    channels, predictor = tags.get(Tag.SamplesPerPixel, 1), tags.get(Tag.Predictor, 1)
    if channels > 1 and tags.get(Tag.PlanarConfiguration, 1) != 1:
        raise unsupported(Format.TIFF)
    photometric, extra = tags.get(Tag.PhotometricInterpretation), tags.get(Tag.ExtraSamples)
    kind = _SAMPLE_KINDS[tags.get(Tag.SampleFormat, 1)]
    dtype = np.dtype(f"{tags.order}{kind}{tags.get(Tag.BitsPerSample) // 8}")
    pixel_bytes, tile_width = channels * dtype.itemsize, tags.get(Tag.TileWidth)
    # Tiles are read to their full width, which the floating-point predictor needs.
    width = -(-size[0] // tile_width) * tile_width if tile_width else size[0]
    if width * size[1] * pixel_bytes > deep_samples.MAX_UNPACKED_BYTES:
        raise MemoryError
    for tag in (Tag.SamplesPerPixel, Tag.SampleFormat, Tag.Predictor, Tag.PlanarConfiguration):
        tags.overwrite(tag, 1)
    tags.overwrite(Tag.PhotometricInterpretation, _BLACK_IS_ZERO)
    tags.overwrite(Tag.BitsPerSample, 8)
    tags.overwrite(Tag.ImageWidth, width * pixel_bytes)
    tags.overwrite(Tag.TileWidth, tile_width * pixel_bytes)
    tags.remove(Tag.ExtraSamples)
    rows = np.asarray(_load(tags, (width * pixel_bytes, size[1])))
    runs = rows.reshape(-1, (tile_width or width) * pixel_bytes)
    samples = deep_samples.unpack(runs, dtype, channels, predictor).reshape(size[1], width, channels)
    mode = "RGB" if photometric == _RGB else "L"
    colours = deep_samples.to_bytes(samples[:, : size[0], : len(mode)])
    if photometric == _WHITE_IS_ZERO:
        colours = 255 - colours
    if channels > len(mode) and extra in (_PREMULTIPLIED, _STRAIGHT):
        colours = np.dstack([colours, deep_samples.to_bytes(samples[:, : size[0], len(mode)])])
        mode += "a" if extra == _PREMULTIPLIED else "A"
    return Image.frombytes(mode, size, colours.tobytes())

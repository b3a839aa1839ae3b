"""Sample picture files, and checks on what is read from them."""

import struct
import zlib
from io import BytesIO

import numpy as np
import pillow_heif
from PIL import Image

from tilehall.pictures.reading import read_picture

FORMATS = ["JPEG", "PNG", "WebP", "GIF", "TIFF", "BMP", "AVIF", "HEIC"]
COLOURS = [(200, 40, 40), (40, 160, 60), (50, 70, 190), (230, 210, 90)]
GREYS = [0, 64, 160, 255]
BACKGROUND = (240, 240, 240)


def quarters(values, dtype=np.uint8):
    """Samples 64 wide and 48 high, with one value to each quarter in reading order."""
    return np.array(values, dtype).reshape(2, 2, -1).repeat(24, axis=0).repeat(32, axis=1)


def quartered_image(values=COLOURS, mode="RGB"):
    """An image with one value to each quarter."""
    return Image.frombytes(mode, (64, 48), quarters(values).tobytes())


def noise(size=(64, 48)):
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (size[1], size[0], 3), np.uint8))


def save(image, name, **options):
    file = BytesIO()
    if name in ("JPEG", "MPO", "WebP", "AVIF", "HEIC"):
        options.setdefault("quality", 95)
    if name == "HEIC":
        pillow_heif.from_pillow(image).save(file, **options)
    else:
        image.save(file, name, **options)
    return file.getvalue()


def exif(orientation):
    tags = Image.Exif()
    tags[274] = orientation
    return tags.tobytes()


def shown(data):
    """The picture that a player gets from the file."""
    return Image.open(BytesIO(read_picture(data).data)).convert("RGB")


def assert_shows(data, expected=COLOURS, *, within=4, size=(64, 48)):
    """Checks the size, and the colour in the middle of each quarter."""
    image = shown(data)
    assert image.size == size
    found = [image.getpixel((size[0] * x // 4, size[1] * y // 4)) for y in (1, 3) for x in (1, 3)]
    wanted = [np.broadcast_to(value, 3) for value in expected]
    assert np.abs(np.array(found) - wanted).max() <= within, found


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(samples, kind, depth, extra=b""):
    height, width = samples.shape[:2]
    if depth < 8:
        bits = np.unpackbits(samples, axis=2)[:, :, -depth:]
        samples = np.packbits(bits.reshape(height, -1), axis=1)
    rows = b"".join(b"\0" + row.astype(">u2" if depth == 16 else "u1").tobytes() for row in samples)
    header = chunk(b"IHDR", struct.pack(">IIBB3x", width, height, depth, kind))
    return b"\x89PNG\r\n\x1a\n" + header + extra + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def tiff(samples, photometric, *, order="<", deflate=False, planar=False, tags=None, strip=None):
    """A TIFF file with its directory first, as scanners write it. `strip` replaces the samples' bytes."""
    height, width, channels = samples.shape
    stored = samples.astype(samples.dtype.newbyteorder(order))
    strips = [stored[:, :, i].tobytes() for i in range(channels)] if planar else [strip or stored.tobytes()]
    strips = [zlib.compress(each) if deflate else each for each in strips]
    entries = {
        256: [width],
        257: [height],
        258: [samples.itemsize * 8] * channels,
        259: [8 if deflate else 1],
        262: [photometric],
        273: [1024 + sum(map(len, strips[:i])) for i in range(len(strips))],
        277: [channels],
        278: [height],
        279: [len(each) for each in strips],
        284: [2 if planar else 1],
        339: ["uif".index(samples.dtype.kind) + 1] * channels,
    } | (tags or {})
    table = values = b""
    for tag, numbers in sorted(entries.items()):
        kind, code = (4, "I") if tag in (256, 257, 273, 279, 34665) else (3, "H")
        packed = struct.pack(order + code * len(numbers), *numbers)
        if len(packed) > 4:
            packed, values = struct.pack(order + "I", 512 + len(values)), values + packed
        table += struct.pack(order + "HHI4s", tag, kind, len(numbers), packed)
    header = (b"II" if order == "<" else b"MM") + struct.pack(order + "HIH", 42, 8, len(entries))
    return (header + table).ljust(512, b"\0") + values.ljust(512, b"\0") + b"".join(strips)

"""Decoding HEIC and AVIF, which share the HEIF container.

Both are turned by the container's own rotation and mirroring. EXIF only repeats those, so it is ignored.
"""

import struct
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple

import pillow_heif
from PIL import Image
from PIL.AvifImagePlugin import AvifImageFile

from tilehall.pictures import profiles
from tilehall.pictures.deep_samples import high_bits
from tilehall.pictures.limits import check_pixels
from tilehall.pictures.source import Source, exif_orientation, playing_size


class _Box(NamedTuple):
    name: bytes
    start: int
    """Of the contents."""
    end: int


def decode_heic(data: bytes) -> Source:
    data, _ = _prepare(data)
    file = pillow_heif.open_heif(data, convert_hdr_to_8bit=True, remove_stride=False)
    primary = file[file.primary_index]
    check_pixels(primary.size[0] * primary.size[1])
    pixels = primary.data
    image = Image.frombytes(primary.mode, primary.size, pixels, "raw", primary.mode, primary.stride)
    # Deep grey is the one kind that is not brought down to eight bits for us.
    if image.mode == "I;16":
        image = high_bits(image, 16)
    info: dict[str, Any] = primary.info
    profile = info.get("icc_profile")
    if not profile and (nclx := info.get("nclx_profile")):
        codes = nclx["color_primaries"], nclx["transfer_characteristics"]
        profile = profiles.from_codes(*codes, grey=image.mode.startswith("L"))
    return Source(image, playing_size(image.size), lossless=False, profile=profile)


def decode_avif(data: bytes) -> Source:
    data, codes = _prepare(data)
    file = AvifImageFile(BytesIO(data))
    check_pixels(file.width * file.height)
    file.load()
    profile = file.info.get("icc_profile")
    if not profile and codes:
        profile = profiles.from_codes(*codes, grey=file.mode.startswith("L"))
    # Pillow leaves the pixels as stored, and restates the container's turn as EXIF.
    orientation = exif_orientation(file.info.get("exif"))
    return Source(file, playing_size(file.size), lossless=False, profile=profile, orientation=orientation)


def _prepare(data: bytes) -> tuple[bytes, tuple[int, int] | None]:
    """The file without what could make a decoder refuse a good picture, and its nclx colour codes."""
    top = list(_top_boxes(data))
    file = bytearray(memoryview(data)[: top[-1].end])
    codes = None
    for meta in [box for box in top if box.name == b"meta"][:1]:
        parts = {box.name: box for box in _boxes(data, meta.start + 4, meta.end)}
        _hide_exif(file, parts[b"iinf"])
        for box in _primary_properties(data, parts[b"pitm"], parts[b"iprp"]):
            # The decoders have limits of their own, at which they would only say that the file is bad.
            if box.name == b"ispe":
                width, height = struct.unpack_from(">4xII", data, box.start)
                check_pixels(width * height)
            elif box.name == b"colr" and data.startswith(b"nclx", box.start):
                codes = struct.unpack_from(">4xHH", data, box.start)
    return bytes(file), codes


def _boxes(data: bytes | bytearray, at: int, end: int) -> Iterator[_Box]:
    while at + 8 <= end:
        size, name = struct.unpack_from(">I4s", data, at)
        header = 8
        if size == 1:
            size, header = int.from_bytes(data[at + 8 : at + 16]), 16
        size = size or end - at
        if size < header:
            return
        yield _Box(name, at + header, at + size)
        at += size


def _top_boxes(data: bytes) -> Iterator[_Box]:
    """Up to whatever has been appended, such as a motion photo's video."""
    for index, box in enumerate(_boxes(data, 0, len(data))):
        if box.end > len(data) and box.name in (b"ftyp", b"meta", b"moov", b"mdat"):
            raise ValueError("cut short")
        if box.end > len(data) or not box.name.isalnum() or (index and box.name == b"ftyp"):
            return
        yield box


def _hide_exif(file: bytearray, items: _Box) -> None:
    """Renames EXIF items to a type that decoders skip, since a broken one stops libavif."""
    for item in _boxes(file, items.start + (8 if file[items.start] else 6), items.end):
        at = item.start + (8 if file[item.start] == 2 else 10)
        if file[at : at + 4] == b"Exif":
            file[at : at + 4] = b"skip"


def _primary_properties(data: bytes, primary: _Box, properties: _Box) -> Iterator[_Box]:
    wanted = int.from_bytes(data[primary.start + 4 : primary.end])
    container, *associations = _boxes(data, properties.start, properties.end)
    shared = list(_boxes(data, container.start, container.end))
    for box in associations:
        if box.name != b"ipma":
            continue
        id_size = 4 if data[box.start] else 2
        step, mask = (2, 0x7FFF) if data[box.start + 3] & 1 else (1, 0x7F)
        at = box.start + 8
        while at + id_size < box.end:
            item, first = int.from_bytes(data[at : at + id_size]), at + id_size + 1
            at = first + step * data[first - 1]
            if item == wanted:
                numbers = (int.from_bytes(data[i : i + step]) & mask for i in range(first, at, step))
                yield from (shared[number - 1] for number in numbers if number)

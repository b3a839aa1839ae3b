"""Decoding JPEG. An MPO or a motion photo is a JPEG with more after its end."""

from io import BytesIO

from PIL.JpegImagePlugin import JpegImageFile

from tilehall.pictures.limits import check_pixels
from tilehall.pictures.source import Source, exif_orientation, playing_size

_START_OF_SCAN, _END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"
_READ_AHEAD = bytes(32)


class _Jpeg(JpegImageFile):
    def _read_dpi_from_exif(self) -> None:
        """Skipped, because some broken EXIF makes it refuse the file."""


def decode_jpeg(data: bytes) -> Source:
    stream = BytesIO(data)
    file = _Jpeg(stream)
    scan = stream.tell()
    check_pixels(file.width * file.height)
    size = playing_size(file.size, file.info.get("dpi"))
    # Decoding straight to a half, a quarter or an eighth saves most of a huge file's time and memory.
    file.draft(None, size)
    file.fp = BytesIO(_without_false_end(data, scan, progressive="progressive" in file.info))
    file.load()
    orientation = exif_orientation(file.info.get("exif"))
    return Source(file, size, lossless=False, profile=file.info.get("icc_profile"), orientation=orientation)


def _without_false_end(data: bytes, scan: int, *, progressive: bool) -> bytes:
    """Makes libjpeg run out of data if the pixels do.

    It would paint the rest grey on meeting an early end marker, and decode an unfinished download's zeros.
    """
    end = data.find(_END_OF_IMAGE, scan)
    if end < 0:
        return data.rstrip(b"\0")
    # A file of several scans shows nothing until the marker is met.
    if progressive or data.find(_START_OF_SCAN, scan, end) >= 0:
        return data
    return data[:end] + _READ_AHEAD

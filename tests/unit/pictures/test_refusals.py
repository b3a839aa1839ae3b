import random
import struct
import warnings
import zlib
from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from tests.support.picture_samples import (
    COLOURS,
    FORMATS,
    GREYS,
    chunk,
    exif,
    noise,
    quartered_image,
    quarters,
    save,
    tiff,
)
from tests.unit.pictures.icc import DISPLAY_P3
from tilehall.pictures.files import LocalFiles
from tilehall.pictures.picture import MAX_BYTES, DamagedPicture, NotAPicture, PictureTooLarge
from tilehall.pictures.reading import read_picture

ADVICE = "use a JPEG, PNG, WebP, GIF, TIFF, BMP, AVIF or HEIC picture"


@pytest.fixture(autouse=True)
def _nothing_is_printed_warned_or_logged(capfd, caplog):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield
    assert [str(warning.message) for warning in caught] == []
    assert capfd.readouterr() == ("", "")
    assert caplog.get_records("call") == []


@cache
def sample(name):
    return save(noise((32, 24)), name, exif=exif(6), icc_profile=DISPLAY_P3)


def refusal(data, error):
    with pytest.raises(error) as caught:
        read_picture(data)
    return str(caught.value)


def file_claiming_size(name, width, height):
    """A small file whose header claims a large size."""
    data = bytearray(sample(name))
    match name:
        case "JPEG":
            struct.pack_into(">HH", data, data.index(b"\xff\xc0\0\x11") + 5, height, width)
        case "PNG":
            data[8:33] = chunk(b"IHDR", struct.pack(">II", width, height) + data[24:29])
        case "WebP":
            # The canvas of an animation may be larger than its frames.
            data = bytearray(save(quartered_image(), name, save_all=True, append_images=[noise()]))
            data[24:30] = (width - 1).to_bytes(3, "little") + (height - 1).to_bytes(3, "little")
        case "GIF":
            struct.pack_into("<HH", data, 6, width, height)
        case "TIFF":
            return tiff(quarters(COLOURS), 2, tags={256: [width], 257: [height]})
        case "BMP":
            struct.pack_into("<ii", data, 18, width, height)
        case _:
            struct.pack_into(">II", data, data.index(b"ispe") + 8, width, height)
    return bytes(data)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    ("size", "amount"), [((13_400, 10_000), "134"), ((12_001, 10_000), "120.1"), ((60_000, 60_000), "3,600")]
)
def test_too_many_pixels_are_refused_from_the_header(name, size, amount):
    message = refusal(file_claiming_size(name, *size), PictureTooLarge)
    assert message == f"the picture is {amount} megapixels; the limit is 120"


@pytest.mark.parametrize("name", FORMATS)
def test_too_many_pixels_are_refused_before_any_is_decoded(name, monkeypatch):
    data = file_claiming_size(name, 12_001, 10_000)
    monkeypatch.setattr("tilehall.pictures.reading._decode", lambda *_: pytest.fail("it was decoded"))
    refusal(data, PictureTooLarge)


def test_too_many_bytes_are_refused():
    assert read_picture(sample("JPEG").ljust(MAX_BYTES)).width == 24
    assert refusal(bytes(MAX_BYTES + 1), PictureTooLarge) == "the file is 50.1 MB; the limit is 50"


def test_a_file_that_is_read_only_as_far_as_the_limit_is_given_no_size(tmp_path):
    with (path := tmp_path / "huge.png").open("wb") as file:
        file.truncate(4 * MAX_BYTES)
    with pytest.raises(PictureTooLarge) as refused:
        LocalFiles().picture(str(path))
    assert str(refused.value) == f"{path}: the file is over the limit of 50 MB"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"%PDF-1.7\n", "looks like a PDF document"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n", "looks like a PostScript document"),
        (b'<?xml version="1.0"?>\n<svg/>', "looks like an SVG drawing"),
        (b"<!DOCTYPE html><svg/>", "looks like a web page"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "looks like a video"),
        (b"\x1a\x45\xdf\xa3\x01", "looks like a video"),
        (b"RIFF\0\0\0\0WAVE", "looks like a sound recording"),
        (b"PK\x03\x04\x14\0", "looks like a ZIP archive"),
        ("BMW owners' café, a short history\n".encode(), "looks like text"),
        (bytes(range(256)), "is not a picture in a known format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_look_like(data, cause):
    assert refusal(data, NotAPicture) == f"the file {cause}; {ADVICE}"


@pytest.mark.parametrize("name", ["PPM", "ICO", "TGA", "PCX", "EPS", "JPEG2000"])
def test_the_other_formats_that_pillow_knows_are_refused(name):
    assert refusal(save(quartered_image(), name), NotAPicture).endswith(ADVICE)


EXOTIC_TIFFS = {
    "JPEG 2000": tiff(quarters(COLOURS), 2, tags={259: [34712]}),
    "WebP": tiff(quarters(COLOURS), 2, tags={259: [50001]}),
    "big-endian BigTIFF": b"MM\0+\0\x08\0\0" + (16).to_bytes(8) + bytes(16),
    "16-bit grey with alpha": tiff(quarters([(0, 0)] * 4, "u2"), 1, tags={338: [2]}),
    "big-endian 16-bit grey where zero is white": tiff(quarters(GREYS, "u2"), 0, order=">"),
    **{f"grey {kind}": tiff(quarters(GREYS, kind), 1) for kind in ("i2", "i4", "u4", "f2", "f4", "f8")},
    **{f"colour {kind}": tiff(quarters(COLOURS, kind), 2) for kind in ("i2", "u4", "f4")},
}


@pytest.mark.parametrize("kind", EXOTIC_TIFFS)
def test_a_tiff_that_cannot_be_decoded_here_is_not_called_damaged(kind):
    message = refusal(EXOTIC_TIFFS[kind], NotAPicture)
    assert message == "the file is an unsupported kind of TIFF; save it as an ordinary JPEG or PNG"


@pytest.mark.parametrize(
    ("bits", "compression", "masks"),
    [(32, 3, (0x3FF00000, 0xFFC00, 0x3FF)), (16, 3, (0xF00, 0xF0, 0xF)), (64, 0, ()), (0, 5, ())],
    ids=["10-bit channels", "4-bit channels", "64 bits", "holding a PNG"],
)
def test_a_bmp_that_cannot_be_decoded_here_is_not_called_damaged(bits, compression, masks):
    header = struct.pack(f"<IiiHHI20x{len(masks)}I", 40, 4, 4, 1, bits, compression, *masks)
    start, pixels = 14 + len(header), bytes(2 * bits)
    data = b"BM" + struct.pack("<I4xI", start + len(pixels), start) + header + pixels
    assert "an unsupported kind of BMP" in refusal(data, NotAPicture)


def test_a_12_bit_jpeg_is_not_called_damaged():
    data = sample("JPEG").replace(b"\xff\xc0\0\x11\x08", b"\xff\xc1\0\x11\x0c")
    assert "an unsupported kind of JPEG" in refusal(data, NotAPicture)


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_cut_before_its_last_pixel_is_called_damaged(name):
    data = sample(name)
    # HEIF files name their format in 12 bytes. The last bytes of a file hold an end marker or metadata.
    first = 12 if name in ("AVIF", "HEIC") else 4
    last = len(data) - {"PNG": 24, "HEIC": 40}.get(name, 4)
    for length in [*range(first, 64), *range(64, last, 17), last]:
        assert refusal(data[:length], DamagedPicture) == f"the {name} file is cut short or damaged"


def test_a_file_cut_before_its_brand_is_called_damaged():
    assert refusal(sample("HEIC")[:9], DamagedPicture) == "the HEIC or AVIF file is cut short or damaged"


@pytest.mark.parametrize("compression", ["tiff_lzw", "group4", "jpeg"])
def test_a_compressed_tiff_that_is_cut_short_is_called_damaged(compression):
    image = noise().convert("1" if compression == "group4" else "RGB")
    data = save(image, "TIFF", compression=compression, dpi=(204, 98))
    # A fax can still be read without its last tags.
    last = len(data) - (20 if compression == "group4" else 5)
    for length in [*range(8, last, 101), *range(len(data) - 200, last, 7)]:
        assert refusal(data[:length], DamagedPicture) == "the TIFF file is cut short or damaged"


def test_an_unfinished_download_of_a_jpeg_is_called_damaged():
    data, tail = save(noise(), "JPEG"), bytes(50_000)
    assert refusal(data[: len(data) // 2] + tail, DamagedPicture) == "the JPEG file is cut short or damaged"


def test_corrupt_pixels_are_called_damaged():
    data = bytearray(sample("PNG"))
    data[-100] ^= 1
    assert refusal(bytes(data), DamagedPicture) == "the PNG file is cut short or damaged"
    data = tiff(quarters(COLOURS), 2, tags={259: [8]}, strip=zlib.compress(b"")[:2] + b"\xff" * 99)
    assert refusal(data, DamagedPicture) == "the TIFF file is cut short or damaged"


@pytest.mark.parametrize("name", FORMATS)
def test_a_mutated_file_is_read_or_refused_in_a_sentence(name):
    chance = random.Random(name)
    for _ in range(30):
        data = bytearray(sample(name))
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(chance.choice([200, len(data)]))] = chance.randrange(256)
        try:
            picture, message = read_picture(bytes(data)), ""
        except (DamagedPicture, NotAPicture, PictureTooLarge) as error:
            picture, message = None, str(error)
        if picture:
            assert Image.open(BytesIO(picture.data)).size == (picture.width, picture.height)
        else:
            assert message.startswith("the ")
            assert not message.endswith(".")

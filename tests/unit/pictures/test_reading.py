import hashlib
from io import BytesIO

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps, PngImagePlugin

from tests.support.picture_samples import (
    COLOURS,
    FORMATS,
    GREYS,
    assert_shows,
    exif,
    noise,
    quartered_image,
    quarters,
    save,
    shown,
    tiff,
)
from tests.unit.pictures.icc import DISPLAY_P3
from tilehall.pictures.picture import MAX_SIDE, THUMBNAIL_SIDE
from tilehall.pictures.reading import read_picture

# Which stored quarter ends up in each quarter, by EXIF orientation.
TURNED = {1: "0123", 2: "1032", 3: "3210", 4: "2301", 5: "0213", 6: "2031", 7: "3120", 8: "1302"}
BROKEN_EXIF = [
    b"Exif\0\0nonsense",
    b"Exif\0\0II*\0\xff\xff\xff\x7f",
    b"Exif\0\0II*\0\x08\0\0\0\xff\xff\x12\x01",
    # This orientation is text.
    b"Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\2\0\2\0\0\0x\0\0\0\0\0\0\0",
    exif(9),
]


def assert_turned(data, orientation, values=COLOURS):
    expected = [values[int(index)] for index in TURNED[orientation]]
    assert_shows(data, expected, size=(48, 64) if orientation > 4 else (64, 48))


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_is_read(name):
    assert_shows(save(quartered_image(), name))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("JPEG", {"progressive": True}),
        ("JPEG", {"restart_marker_blocks": 1, "optimize": True}),
        ("WebP", {"lossless": True}),
        ("GIF", {"interlace": True}),
        ("TIFF", {"big_tiff": True}),
        ("TIFF", {"compression": "tiff_lzw"}),
        ("TIFF", {"compression": "jpeg", "quality": 95}),
    ],
)
def test_the_variants_of_a_format_are_read(name, options):
    assert_shows(save(quartered_image(), name, **options))


@pytest.mark.parametrize("name", ["MPO", "PNG", "WebP", "GIF", "TIFF", "AVIF"])
def test_the_first_frame_or_page_is_used(name):
    assert_shows(
        save(quartered_image(), name, save_all=True, append_images=[ImageOps.invert(quartered_image())])
    )


def test_an_animated_png_starts_after_its_fallback_still():
    frames = [quartered_image(), ImageOps.invert(quartered_image())]
    assert_shows(save(noise(), "PNG", save_all=True, default_image=True, append_images=frames))


def test_the_primary_image_of_a_heic_is_used():
    both = pillow_heif.from_pillow(noise((32, 32)))
    both.add_from_pillow(quartered_image())
    both.save(file := BytesIO(), primary_index=1, quality=95)
    assert_shows(file.getvalue())


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("tail", [b"\0\0\0\x10ftypmp42\0\0\0\0\0\0\1\0moov", b"MotionPhoto_Data", bytes(99)])
def test_bytes_after_the_end_are_ignored(name, tail):
    assert_shows(save(quartered_image(), name) + tail)


@pytest.mark.parametrize("name", ["JPEG", "PNG", "WebP", "TIFF", "AVIF", "HEIC"])
@pytest.mark.parametrize("orientation", TURNED)
def test_orientation_is_applied_exactly_once(name, orientation):
    assert_turned(save(quartered_image(), name, exif=exif(orientation)), orientation)


@pytest.mark.parametrize("orientation", TURNED)
def test_orientation_is_applied_once_to_tiffs_that_libtiff_would_turn_itself(orientation):
    samples = np.asarray(quartered_image().convert("YCbCr"))
    assert_turned(tiff(samples, 6, deflate=True, tags={274: [orientation], 530: [1, 1]}), orientation)


@pytest.mark.parametrize("name", ["JPEG", "PNG", "WebP"])
@pytest.mark.parametrize("block", BROKEN_EXIF)
def test_broken_exif_is_ignored(name, block):
    assert_shows(save(quartered_image(), name, exif=block))


def test_a_heic_with_broken_exif_is_turned_by_its_container():
    tags = Image.Exif()
    tags.update({274: 6, 271: "camera"})
    data = save(quartered_image(), "HEIC", exif=tags.tobytes())
    assert b"MM\0*" in data
    assert_turned(data.replace(b"MM\0*", b"????"), 6)


@pytest.mark.parametrize("offset", [3, 1030, 2**31])
def test_a_broken_exif_pointer_in_a_tiff_is_ignored(offset):
    assert_shows(tiff(quarters(COLOURS), 2, tags={34665: [offset]}))


def test_a_png_with_megabytes_of_editing_history_is_read():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<ancestor/>" * 300_000, zip=True)
    assert_shows(save(quartered_image(), "PNG", pnginfo=notes))


@pytest.mark.parametrize("name", ["JPEG", "WebP", "AVIF"])
def test_a_stale_orientation_in_xmp_is_ignored(name):
    data = save(quartered_image(), name, xmp=b'<x tiff:Orientation="6"/>', exif=Image.Exif().tobytes())
    assert_shows(data)


def test_a_sixteen_bit_png_is_turned():
    image = Image.fromarray(quarters(GREYS, np.uint16)[:, :, 0] * 257)
    assert_turned(save(image, "PNG", exif=exif(6)), 6, GREYS)


@pytest.mark.parametrize("name", ["TIFF", "PNG", "JPEG", "BMP"])
def test_a_scan_with_unequal_resolutions_gets_its_shape_without_being_enlarged(name):
    assert_shows(save(quartered_image(GREYS, "L"), name, dpi=(200, 100)), GREYS, size=(32, 48))


def test_a_sideways_fax_is_reshaped_along_its_stored_axes():
    fax = quartered_image([0, 255, 255, 255], "L").convert("1")
    data = save(fax, "TIFF", compression="group3", dpi=(204, 98), tiffinfo={274: 6})
    assert_shows(data, [255, 0, 255, 255], size=(48, 31))


@pytest.mark.parametrize("dpi", [(1, 2), (300, 0), (72, 3000)])
def test_a_senseless_resolution_is_ignored(dpi):
    assert_shows(save(quartered_image(), "TIFF", dpi=dpi))


@pytest.mark.parametrize("name", ["JPEG", "PNG"])
@pytest.mark.parametrize(
    ("size", "expected"),
    [((1, 1), (1, 1)), ((4096, 9), (4096, 9)), ((20_000, 1), (MAX_SIDE, 1)), ((99, 9000), (45, MAX_SIDE))],
)
def test_a_picture_is_shrunk_to_fit_and_never_enlarged_or_emptied(name, size, expected):
    data = save(Image.new("RGB", size, COLOURS[0]), name)
    picture = read_picture(data)
    assert (picture.width, picture.height) == expected
    assert_shows(data, [COLOURS[0]] * 4, size=expected)


def test_a_lossless_picture_keeps_every_pixel():
    image = noise((700, 500))
    for data in (save(image, "BMP"), save(image, "WebP", lossless=True, method=0, exif=exif(1))):
        assert read_picture(data).media_type == "image/png"
        assert shown(data).tobytes() == image.tobytes()


@pytest.mark.parametrize(
    ("name", "size"), [("JPEG", (800, 600)), ("WebP", (800, 600)), ("BMP", (2400, 1800))]
)
def test_photographs_and_large_pictures_become_jpeg(name, size):
    data = save(quartered_image().resize(size, Image.Resampling.NEAREST), name)
    picture = read_picture(data)
    assert (picture.media_type, Image.open(BytesIO(picture.data)).format) == ("image/jpeg", "JPEG")
    assert_shows(data, size=size)


def test_the_id_is_the_start_of_the_hash():
    picture = read_picture(save(quartered_image(), "PNG"))
    assert picture.id == hashlib.sha256(picture.data).hexdigest()[:32]


@pytest.mark.parametrize(("size", "expected"), [((960, 720), (THUMBNAIL_SIDE, 360)), ((64, 48), (64, 48))])
def test_the_thumbnail_is_a_small_webp(size, expected):
    thumbnail = read_picture(save(quartered_image().resize(size), "JPEG")).thumbnail
    assert Image.open(BytesIO(thumbnail)).format == "WEBP"
    assert_shows(thumbnail, size=expected, within=6)


@pytest.mark.parametrize("name", ["JPEG", "PNG", "WebP", "TIFF", "AVIF", "HEIC", "GIF"])
def test_no_metadata_survives(name):
    tags = Image.Exif()
    tags[271] = "secret"
    tags.get_ifd(0x8825)[18] = "secret"
    notes = PngImagePlugin.PngInfo()
    notes.add_text("comment", "secret")
    metadata = {"exif": tags.tobytes(), "xmp": b"<secret/>", "comment": b"secret", "pnginfo": notes}
    data = save(quartered_image().resize((600, 450)), name, icc_profile=DISPLAY_P3, **metadata)
    assert b"secret" in data
    picture = read_picture(data)
    for output in (picture.data, picture.thumbnail):
        assert b"secret" not in output
        image = Image.open(BytesIO(output))
        assert image.mode == "RGB"
        assert {key for key in image.info if not key.startswith("jfif")} <= {"loop", "background"}

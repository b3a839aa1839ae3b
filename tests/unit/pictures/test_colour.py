import struct
import zlib
from io import BytesIO

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms

from tests.support.picture_samples import (
    BACKGROUND,
    COLOURS,
    GREYS,
    assert_shows,
    chunk,
    noise,
    png,
    quartered_image,
    quarters,
    save,
    shown,
    tiff,
)
from tests.unit.pictures.icc import ADOBE_RGB, DISPLAY_P3, GREY_CMYK, LINEAR_GREY

WITH_PROFILES = ["JPEG", "PNG", "WebP", "TIFF", "AVIF", "HEIC"]
# Matrices from linear light in each space to linear sRGB.
P3 = [[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0983]]
ADOBE = [[1.3984, -0.3984, 0], [0, 1, 0], [0, -0.0429, 1.0429]]
REC_2020 = [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]]
MUTED = [(190, 90, 80), (115, 150, 90), (90, 100, 190), (210, 190, 110)]
INKS = [(255, 0, 0, 0), (0, 255, 255, 0), (0, 0, 0, 255), (0, 0, 0, 0)]
FADING = [(200, 40, 40, 255), (0, 0, 0, 0), (40, 40, 200, 128), (255, 255, 255, 255)]
FADED = [(200, 40, 40), BACKGROUND, (140, 140, 220), 255]


def encoded(light):
    light = np.clip(light, 0, 1)
    return 255 * np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def converted(matrix, gamma=None):
    levels = np.array(MUTED) / 255
    light = levels**gamma if gamma else ((levels + 0.055) / 1.055) ** 2.4
    return encoded(light @ np.transpose(matrix))


def with_codes(image, name, primaries, transfer):
    if name == "HEIC":
        return save(image, name, color_primaries=primaries, transfer_characteristics=transfer)
    if name == "PNG":
        return png(np.asarray(image), 2, 8, chunk(b"cICP", bytes([primaries, transfer, 0, 1])))
    before, box, after = save(image, name).partition(b"colrnclx")
    return before + box + struct.pack(">HH", primaries, transfer) + after[4:]


@pytest.mark.parametrize("name", WITH_PROFILES)
def test_display_p3_and_adobe_rgb_are_converted(name):
    assert_shows(save(quartered_image(MUTED), name, icc_profile=DISPLAY_P3), converted(P3))
    assert_shows(save(quartered_image(MUTED), name, icc_profile=ADOBE_RGB), converted(ADOBE, 2.2))


def test_every_row_of_a_tall_picture_is_converted_once():
    image = shown(save(Image.new("RGB", (8, 1000), MUTED[0]), "PNG", icc_profile=DISPLAY_P3))
    assert np.abs(np.asarray(image) - converted(P3)[0]).max() <= 1


def test_a_palette_is_converted_through_its_profile():
    assert_shows(
        save(quartered_image(MUTED).quantize(4), "PNG", icc_profile=DISPLAY_P3), converted(P3), within=1
    )


def test_a_palette_is_converted_through_its_codes():
    data = save(quartered_image(MUTED).quantize(4), "PNG")
    assert_shows(data[:33] + chunk(b"cICP", bytes([12, 13, 0, 1])) + data[33:], converted(P3), within=1)


def test_an_srgb_profile_changes_no_pixel():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    assert shown(save(noise(), "PNG", icc_profile=profile)).tobytes() == noise().tobytes()


@pytest.mark.parametrize("name", ["AVIF", "HEIC", "PNG"])
@pytest.mark.parametrize(("primaries", "matrix"), [(12, P3), (9, REC_2020), (1, np.eye(3)), (2, np.eye(3))])
def test_a_gamut_given_by_its_code_is_converted(name, primaries, matrix):
    assert_shows(with_codes(quartered_image(MUTED), name, primaries, 13), converted(matrix))


@pytest.mark.parametrize("name", ["AVIF", "HEIC"])
@pytest.mark.parametrize(("transfer", "mid_grey", "white"), [(16, 97, 148), (18, 109, 191)])
def test_hdr_keeps_its_midtones_and_rolls_off_its_highlights(name, transfer, mid_grey, white):
    image = quartered_image([0, mid_grey, white, 255], "L").convert("RGB")
    assert_shows(with_codes(image, name, 9, transfer), encoded(np.array([0, 0.14, 0.75, 0.97])), within=14)


@pytest.mark.parametrize("name", ["JPEG", "PNG", "TIFF", "AVIF", "HEIC"])
def test_grey_is_converted_through_its_profile(name):
    levels = np.array([0, 4, 128, 255])
    assert_shows(
        save(quartered_image(levels, "L"), name, icc_profile=LINEAR_GREY), encoded(levels / 255), within=1
    )


def test_a_pngs_gamma_is_applied_unless_it_stands_for_srgb():
    for gamma, expected in [(100_000, encoded(np.array(GREYS) / 255)), (45_455, GREYS), (0, GREYS)]:
        assert_shows(png(quarters(GREYS), 0, 8, chunk(b"gAMA", gamma.to_bytes(4))), expected, within=1)


@pytest.mark.parametrize("name", ["JPEG", "TIFF"])
def test_cmyk_is_converted_with_or_without_a_profile(name):
    assert_shows(save(quartered_image(INKS, "CMYK"), name), [(0, 255, 255), (255, 0, 0), 0, 255])
    assert_shows(save(quartered_image(INKS, "CMYK"), name, icc_profile=GREY_CMYK), [119, 119, 0, 255])


@pytest.mark.parametrize("name", ["JPEG", "PNG", "TIFF"])
@pytest.mark.parametrize(
    "profile", [b"nonsense", DISPLAY_P3[:200], LINEAR_GREY, GREY_CMYK], ids=["junk", "cut", "grey", "cmyk"]
)
def test_a_broken_or_mismatched_profile_is_ignored(name, profile):
    assert_shows(save(quartered_image(), name, icc_profile=profile))


def test_a_lab_tiff_is_converted():
    lab = [(129, 41, 26), (114, 15, 256 - 48), (128, 0, 0), (255, 0, 0)]
    assert_shows(tiff(quarters(lab), 8), [MUTED[0], MUTED[2], 119, 255])


@pytest.mark.parametrize("deflate", [False, True])
def test_a_subsampled_ycbcr_tiff_is_converted(deflate):
    samples = np.asarray(quartered_image().convert("YCbCr"))
    blocks = samples[::2, ::2, [0, 0, 0, 0, 1, 2]].tobytes()
    assert_shows(tiff(samples, 6, deflate=deflate, tags={530: [2, 2]}, strip=blocks))


@pytest.mark.parametrize("compression", ["raw", "group3", "group4", "tiff_ccitt"])
@pytest.mark.parametrize("photometric", [0, 1])
def test_a_one_bit_tiff_keeps_black_and_white(compression, photometric):
    image = quartered_image([0, 255, 255, 0], "L").convert("1")
    data = save(image, "TIFF", compression=compression, tiffinfo={262: photometric})
    assert_shows(data, [0, 255, 255, 0], within=0)


@pytest.mark.parametrize("name", ["PNG", "GIF", "TIFF", "BMP"])
def test_a_palette_keeps_its_colours(name):
    assert_shows(save(quartered_image().quantize(4), name), within=0)


@pytest.mark.parametrize("name", ["PNG", "WebP", "TIFF", "AVIF", "HEIC"])
def test_transparency_is_put_on_a_light_background(name):
    assert_shows(save(quartered_image(FADING, "RGBA"), name), FADED)


@pytest.mark.parametrize("name", ["PNG", "TIFF"])
def test_grey_with_alpha_is_put_on_the_background(name):
    image = quartered_image([(0, 255), (0, 0), (0, 128), (90, 255)], "LA")
    assert_shows(save(image, name), [0, BACKGROUND, 120, 90], within=1)


def test_a_profile_does_not_tint_the_background():
    assert_shows(
        save(quartered_image([(0, 0)] * 4, "LA"), "PNG", icc_profile=LINEAR_GREY), [BACKGROUND] * 4, within=0
    )


def test_hidden_colours_do_not_bleed_when_shrinking():
    stripes = np.tile(np.array([(255, 0, 0, 0), (0, 0, 0, 255)], np.uint8), (8, 4096, 1))
    assert_shows(save(Image.fromarray(stripes), "PNG"), [120] * 4, size=(4096, 4), within=1)


def test_palette_transparency_is_put_on_the_background():
    image = quartered_image([0, 1, 2, 3], "P")
    image.putpalette([level for colour in FADING for level in colour[:3]])
    assert_shows(save(image, "PNG", transparency=bytes([255, 0, 128, 255])), FADED, within=1)
    assert_shows(save(image, "GIF", transparency=1), [FADED[0], BACKGROUND, FADING[2][:3], 255], within=0)


@pytest.mark.parametrize(
    ("kind", "depth", "values", "expected"),
    [
        (0, 1, [0, 1, 1, 0], [BACKGROUND, 255, 255, BACKGROUND]),
        (0, 8, [9, 10, 0, 255], [BACKGROUND, 10, 0, 255]),
        (2, 8, [(9, 9, 9), (9, 9, 10), (0, 0, 0), (9, 0, 0)], [BACKGROUND, (9, 9, 10), 0, (9, 0, 0)]),
    ],
)
def test_a_colour_key_clears_exactly_its_own_colour(kind, depth, values, expected):
    key = chunk(b"tRNS", np.array(values[0], ">u2").tobytes())
    assert_shows(png(quarters(values), kind, depth, key), expected, within=0)


def test_premultiplied_alpha_is_not_multiplied_again():
    multiplied = [FADING[0], FADING[1], (20, 20, 100, 128), FADING[3]]
    assert_shows(tiff(quarters(multiplied), 2, tags={338: [1]}), FADED, within=1)
    assert_shows(save(quartered_image(FADING, "RGBA"), "AVIF", alpha_premultiplied=True), FADED)
    pillow_heif.from_bytes("RGBa", (64, 48), quarters(multiplied).tobytes()).save(
        file := BytesIO(), quality=95
    )
    assert_shows(file.getvalue(), FADED)


@pytest.mark.parametrize(
    ("mode", "values", "expected"),
    [("RGB;16", COLOURS, COLOURS), ("RGBA;16", FADING, FADED), ("I;16", GREYS, GREYS)],
)
def test_a_ten_bit_heic_is_scaled(mode, values, expected):
    pixels = (quarters(values, "<u2") * 257).tobytes()
    pillow_heif.from_bytes(mode, (64, 48), pixels).save(file := BytesIO(), quality=95)
    assert pillow_heif.open_heif(file).info["bit_depth"] == 10
    assert_shows(file.getvalue(), expected)


@pytest.mark.parametrize(
    ("kind", "values", "expected"),
    [
        (0, GREYS, GREYS),
        (2, COLOURS, COLOURS),
        (6, FADING, FADED),
    ],
)
def test_sixteen_bits_are_scaled(kind, values, expected):
    samples = quarters(values, np.uint16) * 256 + 128
    assert_shows(png(samples, kind, 16), expected, within=1)
    tags = {338: [2]} if kind & 4 else {}
    for order in "<>":
        for deflate in (False, True):
            data = tiff(samples, 2 if kind & 2 else 1, order=order, deflate=deflate, tags=tags)
            assert_shows(data, expected, within=1)


def test_sixteen_bit_grey_with_alpha_is_scaled_and_converted_through_its_profile():
    samples = quarters([(0, 255), (0, 0), (0, 128), (90, 255)], np.uint16) * 257
    assert_shows(png(samples, 4, 16), [0, BACKGROUND, 120, 90], within=1)
    profile = chunk(b"iCCP", b"grey\0\0" + zlib.compress(LINEAR_GREY))
    assert_shows(png(samples, 4, 16, profile), [0, BACKGROUND, 120, encoded(90 / 255)], within=1)


def test_a_sixteen_bit_tiffs_predictor_is_undone():
    image = Image.fromarray(quarters(GREYS, "u2")[:, :, 0] * 257)
    assert_shows(save(image, "TIFF", compression="tiff_adobe_deflate", tiffinfo={317: 2}), GREYS, within=0)


@pytest.mark.parametrize(("order", "dtype", "scale"), [("<", "u1", 1), (">", "u1", 1), ("<", "u2", 257)])
def test_white_is_zero_is_inverted(order, dtype, scale):
    assert_shows(tiff((255 - quarters(GREYS, dtype)) * scale, 0, order=order), GREYS, within=0)


@pytest.mark.parametrize(("dtype", "scale"), [("u1", 1), ("u2", 257)])
def test_a_planar_tiff_is_read(dtype, scale):
    assert_shows(tiff(quarters(COLOURS, dtype) * scale, 2, planar=True), within=0)

"""The gallery's pictures make fair puzzles: no tile can pass for another, or for itself turned.

Tiles are compared by the root mean square of the CIELAB difference (ΔE) over the disc inside each
hexagon, blurred to about 16 samples across so that detail too fine to see earns nothing.
"""

import math
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageFilter

from tests.support.paths import ROOT

GALLERY = ROOT / "src/tilehall/pictures/gallery"
SIZES = {
    "harbour": (2400, 1600),
    "balloons": (2400, 1600),
    "reef": (2400, 1600),
    "garden": (2000, 2000),
    "lanterns": (1400, 2100),
}
# The least ΔE allowed, by number of tiles. About 2.3 is just noticeable side by side.
THRESHOLDS = {100: 12, 400: 7}
TILE_PIXELS, RINGS, SPOKES = 32, 8, 48

every_picture = pytest.mark.parametrize("name", SIZES)
every_board = pytest.mark.parametrize("count", THRESHOLDS)


@cache
def load(name):
    with Image.open(GALLERY / f"{name}.webp") as image:
        return image.copy()


def to_lab(srgb):
    linear = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    to_xyz = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
    xyz = linear @ to_xyz.T / to_xyz.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def cut(image, count):
    """The centres of about `count` pointy-top hexagons, and their discs by tile, ring and spoke."""
    pitch = math.sqrt(image.width * image.height / count / math.sin(math.pi / 3))
    zoom = TILE_PIXELS / pitch
    width, height = round(image.width * zoom), round(image.height * zoom)
    small = image.resize((width, height), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(0.8))
    radius, row_height = TILE_PIXELS / 2, TILE_PIXELS * math.sin(math.pi / 3)
    # The grid is eased to reach all four edges, so that the corners are judged too.
    rows = np.linspace(radius, height - radius, round(height / row_height))
    half_columns = np.linspace(radius, width - radius, round(width / radius))
    centres = np.array([(x, y) for row, y in enumerate(rows) for x in half_columns[row % 2 :: 2]])
    # Rings of equal area, so that every sample stands for as much of the tile.
    rings = radius * np.sqrt((np.arange(RINGS) + 0.5) / RINGS)
    disc = np.outer(rings, np.exp(2j * np.pi * np.arange(SPOKES) / SPOKES))
    xs = (centres[:, 0, None, None] + disc.real).astype(int)
    ys = (centres[:, 1, None, None] + disc.imag).astype(int)
    return centres / zoom, to_lab(np.asarray(small)[ys, xs] / 255)


def differences(image, count):
    """The tiles' centres, and the ΔE by sixths of a turn, upright tile and turned tile."""
    centres, discs = cut(image, count)
    upright = discs.reshape(len(discs), -1)
    turned = np.stack([np.roll(discs, i * SPOKES // 6, axis=2).reshape(upright.shape) for i in range(6)])
    energy = (upright**2).sum(axis=1)
    squared = energy[:, None] + energy - 2 * upright @ turned.transpose(0, 2, 1)
    return centres, np.sqrt(squared.clip(0) / (RINGS * SPOKES))


def from_other_tiles(delta):
    return np.where(np.eye(delta.shape[1], dtype=bool), np.inf, delta).min(axis=(0, 2))


def from_itself_turned(delta):
    return delta[1:4].diagonal(axis1=1, axis2=2).min(axis=0)


def weak_tiles(image, count, measure):
    """The ΔE of each tile under the threshold, by its place in the picture."""
    centres, delta = differences(image, count)
    scores = zip(centres.tolist(), measure(delta).tolist(), strict=True)
    return {(round(x), round(y)): round(score, 1) for (x, y), score in scores if score < THRESHOLDS[count]}


@every_picture
@every_board
def test_every_tile_differs_from_every_other_at_any_turn(name, count):
    assert weak_tiles(load(name), count, from_other_tiles) == {}


@every_picture
@every_board
def test_every_tile_differs_from_itself_turned(name, count):
    assert weak_tiles(load(name), count, from_itself_turned) == {}


@pytest.mark.parametrize("measure", [from_other_tiles, from_itself_turned])
def test_a_plain_sky_would_be_caught(measure):
    picture = load("harbour").copy()
    sky = Image.linear_gradient("L").resize((2400, 1600)).crop((0, 600, 2400, 1000))
    picture.paste(sky.convert("RGB"))
    assert weak_tiles(picture, 400, measure)


@every_picture
def test_a_picture_is_light_and_has_a_thumbnail_of_the_same_shape(name):
    picture, thumb = load(name), load(f"{name}.thumb")
    assert (picture.mode, picture.size) == ("RGB", SIZES[name])
    assert not {"exif", "icc_profile", "xmp"} & picture.info.keys()
    assert (GALLERY / f"{name}.webp").stat().st_size <= 600_000
    assert thumb.size == tuple(side * 480 // max(picture.size) for side in picture.size)

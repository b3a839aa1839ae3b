from collections import Counter
from itertools import compress, product
from math import dist

import numpy as np
import pytest

from tests.support.tiles import PLAIN_LOOK
from tilehall.core.errors import BadInput
from tilehall.grid.axial import FLAT, POINTY, neighbours
from tilehall.tiles import Atlas, Camera, Layer, layers, merged, path, retint, tiles, vertices, within
from tilehall.tiles.software import picture

RING = neighbours((0, 0))
CAMERA = Camera("hex-pointy", (200, 200), 64)


def kinds(shape, cell=(0, 0)):
    pieces = shape.on(POINTY).pieces()
    return {it.corner: it.frame.removeprefix("hex_merged_large_") for it in pieces if it.cell == cell}


def test_a_lone_hex_is_six_round_corners_and_a_surrounded_one_is_plain():
    assert Counter(kinds(merged([(0, 0)])).values()) == {"0": 6}
    assert Counter(kinds(merged([(0, 0), *RING])).values()) == {"0123": 6}


def test_a_neighbour_to_the_east_opens_the_two_corners_on_that_side():
    assert {at: kind for at, kind in kinds(merged([(0, 0), (1, 0)])).items() if kind != "0"} == {
        "NE": "03",
        "SE": "01",
    }


def test_a_corner_is_sharp_only_where_the_other_region_touches_it():
    sharp = [at for at, kind in kinds(merged([(0, 0)], [(1, -1)])).items() if kind == "0_seam"]
    assert sharp == ["NE", "N"]
    assert "0_seam" not in kinds(merged([(0, 0)], [(1, 1)])).values()


def test_cells_may_lie_any_distance_apart():
    assert len(merged([(-(10**6), 0), (10**6, 10**6)]).on(FLAT)) == 12


@pytest.mark.parametrize("kind", ["hex-pointy", "hex-flat"])
@pytest.mark.parametrize("chosen", list(product([0, 1], repeat=6))[::3])
def test_the_rim_follows_the_distance_from_the_regions_outline(kind, chosen):
    camera, cells = Camera(kind, (160, 160), 128), [(0, 0), *compress(RING, chosen)]
    # Every corner is sharp, so that the outline is a polygon.
    outside = within(cells, hexes=True) - set(cells)
    alpha = picture([Layer("", merged(cells, outside), PLAIN_LOOK)], camera)[..., 3] / 255
    down, across = np.mgrid[:160, :160] + 0.5
    pixels, depth = across + 1j * down, np.inf
    for cell in outside:
        corners = [complex(*corner) for corner in camera.corners(*cell)]
        for start, end in zip(corners, np.roll(corners, 1), strict=True):
            along = ((pixels - start) / (end - start)).real.clip(0, 1)
            depth = np.minimum(depth, np.abs(pixels - start - along * (end - start)))
    depth *= 128 / dist(camera.project(0, 0), camera.project(1, 0))
    own = np.array([[camera.pick(x, y) in cells for x in across[0]] for y in down[:, 0]])
    expected = np.interp(depth, [5, 13], [1, 0.35])
    assert np.abs(alpha - expected)[own & (depth > 5)].max() < 0.05
    assert alpha[~own | (depth < 1.2)].max(initial=0) < 0.05


@pytest.mark.parametrize("kind", ["hex-pointy", "hex-flat"])
def test_the_hover_tile_has_the_shape_of_its_hex(kind):
    camera = Camera(kind, (100, 100), 80).centred(2, -1)
    alpha = picture([layers.hover((2, -1))], camera)[..., 3]
    assert {camera.pick(x + 0.5, y + 0.5) for y, x in np.argwhere(alpha > 20)} == {(2, -1)}
    assert all(alpha[int(50 + (y - 50) * 0.88), int(50 + (x - 50) * 0.88)] for x, y in camera.corners(2, -1))


@pytest.mark.parametrize("kind", ["hex-pointy", "hex-flat"])
def test_ones_own_frame_stands_upright_in_the_hexs_bounding_box(kind):
    art = np.full((8, 8, 4), 255, np.uint8)
    art[:4, :4, 1:3] = 0
    camera = Camera(kind, (100, 100), 80)
    pixels = picture([Layer("", tiles("mine"), PLAIN_LOOK)], camera, atlas=Atlas.of({"mine": art}))
    assert pixels[[25, 25, 75, 75], [25, 75, 25, 75], 1].tolist() == [0, 255, 255, 255]
    drawn = np.ptp(np.argwhere(pixels[..., 3]), axis=0)[::-1] + 1
    assert drawn == pytest.approx(np.ptp(camera.corners(0, 0), axis=0), abs=1)


def test_a_path_turns_by_sixths_on_hexes_and_by_eighths_with_diagonals():
    shape = path([(0, 0), (1, 0), (1, 1), (0, 2)])
    assert [piece.rotation for piece in shape.on(POINTY).pieces()] == [0, 60, 120, 120]
    assert [piece.rotation for piece in shape.on(FLAT).pieces()] == [30, 90, 150, 150]
    assert [piece.rotation for piece in shape.pieces()] == [0, 270, 225, 225]


def test_a_diagonal_that_joins_no_hexes_is_refused():
    with pytest.raises(BadInput, match=r"from \[0, 0\] to \[1, 1\], which as hexes do not touch"):
        vertices([layers.route([(0, 0), (1, 1)])], view=CAMERA)


def test_vertices_made_with_no_view_are_drawn_as_hexes_too():
    shown = [*layers.ranges(RING), layers.route([(0, 0), (1, 0)])]
    assert np.array_equal(picture(vertices(shown), CAMERA), picture(shown, CAMERA))


def test_vertices_for_squares_that_were_changed_are_refused_on_hexes():
    quads = vertices(layers.ranges(RING))
    retint(quads, 0xFF0000, 255)
    for changed in (quads, quads[:4], np.concatenate([quads])):
        with pytest.raises(BadInput, match="view=camera"):
            picture(changed, CAMERA)


@pytest.mark.parametrize("kind", ["hex-pointy", "hex-flat"])
def test_vertices_for_hexes_may_be_changed_and_joined(kind):
    camera = Camera(kind, (200, 200))
    routes = [
        layers.route([(0, 0), one, other]) for one in RING for other in neighbours(one) if other != (0, 0)
    ]
    quads = vertices([*layers.ranges(RING), layers.hover((0, 0)), *routes], view=camera)
    retint(quads, 0xFF0000, 255)
    assert picture(np.concatenate([quads]), camera).max(axis=(0, 1)).tolist() == [255, 0, 0, 255]

from math import dist, nan
from random import Random

import numpy as np
import pytest

from tilehall.core.errors import BadInput
from tilehall.grid.square import cells_of
from tilehall.tiles import Camera, Highlights, Layer, layers, looks, tiles, vertices
from tilehall.tiles.camera import KINDS, LARGEST_TILE
from tilehall.tiles.mesh import to_pixels


@pytest.fixture(params=KINDS)
def camera(request):
    return Camera(request.param, (150, 100), 23.7).panned(311.3, -77.9)


@pytest.mark.parametrize(
    ("kind", "along_x", "along_y"),
    [
        ("top", (64, 0), (0, -64)),
        ("isometric", (32, -16), (-32, -16)),
        ("hex-pointy", (64, 0), (32, 55.43)),
        ("hex-flat", (48, 27.71), (0, 55.43)),
    ],
)
def test_the_origin_starts_in_the_middle_and_a_cell_is_one_tile_wide(kind, along_x, along_y):
    camera = Camera(kind, size=(1280, 720), tile=64)
    assert (camera.project(0, 0), camera.pick(640, 360)) == ((640, 360), (0, 0))
    assert np.subtract(camera.project(1, 0), (640, 360)) == pytest.approx(along_x, abs=0.01)
    assert np.subtract(camera.project(0, 1), (640, 360)) == pytest.approx(along_y, abs=0.01)
    assert np.ptp(camera.corners(3, 4), axis=0)[0] == pytest.approx(camera.tile_width(4)) == 64


def test_picking_is_exact_just_inside_and_outside_every_corner_and_edge(camera):
    rng = Random(1)
    for cell in [(rng.randint(-9999, 9999), rng.randint(-9999, 9999)) for _ in range(20)]:
        middle, corners = np.array(camera.project(*cell)), np.array(camera.corners(*cell))
        for point in (*corners, *(corners + np.roll(corners, 1, axis=0)) / 2):
            assert camera.pick(*middle + (point - middle) * 0.9999) == cell
            assert camera.pick(*middle + (point - middle) * 1.0001) != cell


def test_a_pan_moves_the_picture_and_leaves_the_old_camera(camera):
    before = camera.project(3, 4)
    assert camera.panned(40, -5).project(3, 4) == pytest.approx((before[0] + 40, before[1] - 5))
    assert camera.project(3, 4) == before


@pytest.mark.parametrize("factor", [0.37, 2, 1e9])
def test_a_zoom_keeps_its_point_still_even_at_the_limit(camera, factor):
    zoomed = camera.zoomed(factor, about=(10, 10))
    assert zoomed.project(*camera.unproject(10, 10)) == pytest.approx((10, 10))
    assert zoomed.tile == min(camera.tile * factor, LARGEST_TILE)
    assert camera.zoomed(factor).unproject(75, 50) == pytest.approx(camera.unproject(75, 50))


def test_a_centred_point_stays_in_the_middle_of_a_resized_screen(camera):
    assert camera.centred(5.5, -2).resized([300, 80]).project(5.5, -2) == pytest.approx((150, 40))


def test_fitted_cells_touch_the_margin_and_stay_inside_it(camera):
    fitted = camera.fitted(cells_of(7, 3), margin=10)
    corners = np.array([fitted.corners(*cell) for cell in cells_of(7, 3)]).reshape(-1, 2)
    assert min(corners.min(axis=0)) == pytest.approx(10)
    assert corners.min(axis=0) + corners.max(axis=0) == pytest.approx(camera.size)


def test_the_cells_in_sight_are_those_under_some_point_of_the_screen_from_the_top_down(camera):
    xs, ys = np.linspace(1e-6, 150 - 1e-6, 1500), np.linspace(1e-6, 100 - 1e-6, 1000)
    border = [(x, y) for x in xs for y in ys[[0, -1]]] + [(x, y) for x in xs[[0, -1]] for y in ys]
    under = {camera.pick(*point) for point in border + [(x, y) for x in xs[::30] for y in ys[::30]]}
    cells = camera.cells_in_sight()
    assert sorted(cells) == sorted(under)
    assert (np.diff([camera.project(*cell)[1] for cell in cells]) > -1e-6).all()
    assert set(camera.cells_in_sight(margin=30)) > under


def test_a_cell_that_only_touches_the_screen_is_out_of_sight():
    assert Camera("top", (64, 64)).cells_in_sight() == [(0, 0)]


def test_a_click_on_a_units_head_picks_it(camera):
    x, y = camera.project(2, 2)
    head = x, min(top for _, top in camera.corners(2, 2)) - 3
    assert camera.pick(*head) != (2, 2) == camera.pick_unit(*head, {(2, 2)})
    assert camera.pick_unit(x, y + camera.tile, {(2, 2)}) is None


def test_the_shader_puts_a_vertex_where_the_camera_does(camera):
    assert dist(to_pixels(np.array([3, -4], np.float32), camera), camera.project(3, -4)) < 1e-9


@pytest.mark.parametrize("shape", [layers.floor(60, 60).shape, tiles("tile_floor", cells_of(60, 60))])
def test_a_large_layer_gives_only_the_quads_in_sight_wherever_it_is_moved(camera, shape):
    quads = vertices([Layer("floor", shape, looks.FLOOR, at=(-30, -25))], view=camera)
    drawn = set(map(tuple, np.rint(quads[..., :2].mean(axis=1)).astype(int).tolist()))
    assert set(camera.cells_in_sight()) <= drawn <= set(camera.cells_in_sight(margin=camera.tile))


def test_a_floor_of_any_size_costs_only_what_is_in_sight(camera):
    camera = camera.centred(50, 50)
    small, vast = (Highlights(side, side).vertices(view=camera) for side in (100, 10**6))
    assert len(small)
    assert np.array_equal(small, vast)


def test_highlights_need_no_floor():
    assert Highlights(floor=False).layers() == []


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Camera("iso"), "no camera 'iso'; choose from top, isometric"),
        (lambda: Camera(tile=0), "tile should be from"),
        (lambda: Camera(tile=nan), "tile should be from"),
        (lambda: Camera(size=(0, 10)), "size"),
        (lambda: Camera().panned(nan, 0), "offset"),
        (lambda: Camera().zoomed(-1), "more than 0"),
        (lambda: Camera().fitted([]), "no cells"),
    ],
)
def test_an_impossible_camera_is_refused(make, cause):
    with pytest.raises(BadInput, match=cause):
        make()

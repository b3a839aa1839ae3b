from math import cos, floor, radians, sin, tan
from random import Random

import pytest

from tilehall.grid.square import cells_of
from tilehall.tiles import Perspective

SCREENS = [(1280, 720), (1920, 1080), (800, 600), (390, 844), (3440, 1440)]
BOARDS = [(9, 5), (1, 1), (8, 8), (3, 12), (90, 50)]
VIEW = Perspective()


@pytest.mark.parametrize(
    ("point", "pixel"),
    [
        ((0, 0), (227.1, 548.0)),
        ((4, 2), (640, 350.4)),
        ((8, 4), (989.1, 183.4)),
        ((-0.5, -0.5), (164.7, 603.1)),
        ((8.5, -0.5), (1115.3, 603.1)),
        ((-0.5, 4.5), (254.7, 145.6)),
        ((8.5, 4.5), (1025.3, 145.6)),
    ],
)
def test_centres_and_edges_land_on_the_known_pixels(point, pixel):
    assert VIEW.project(*point) == pytest.approx(pixel, abs=0.05)


def test_picking_agrees_with_the_plain_formula_all_over_the_screen():
    eye, s, c = 360 / tan(radians(30)), sin(radians(16)), cos(radians(16))
    for px in range(0, 1280, 11):
        for py in range(0, 720, 7):
            u, v = px - 640, 360 - py
            up = v * eye / (eye * c - v * s)
            x, y = floor(u * (1 + up * s / eye) / 95 + 4.5), floor((up - 10) / 95 + 2.5)
            assert VIEW.pick(px, py) == ((x, y) if 0 <= x < 9 and 0 <= y < 5 else None)


@pytest.mark.parametrize("size", SCREENS)
@pytest.mark.parametrize(("columns", "rows"), BOARDS)
def test_picking_is_the_inverse_of_projecting_right_up_to_a_cells_edges(columns, rows, size):
    view, cells, near = Perspective(columns, rows, size), cells_of(columns, rows), 0.5 - 1e-6
    for x, y in [cells[0], cells[-1], *Random(1).choices(cells, k=40)]:
        for point in [(x, y), *((x + a, y + b) for a in (-near, near) for b in (-near, near))]:
            assert view.unproject(*view.project(*point)) == pytest.approx(point, abs=1e-9)
            assert view.pick(*view.project(*point)) == (x, y)
    for outside in [(-0.501, 0), (0, -0.501), (columns - 0.499, 0), (0, rows - 0.499)]:
        assert view.pick(*view.project(*outside)) is None


@pytest.mark.parametrize(("columns", "rows"), BOARDS)
def test_another_board_is_centred_and_fills_the_same_area_one_way(columns, rows):
    view = Perspective(columns, rows)
    assert view.project((columns - 1) / 2, (rows - 1) / 2) == pytest.approx(VIEW.project(4, 2))
    x, y = VIEW.unproject(*view.project(columns - 0.5, rows - 0.5))
    assert max(x - 8.5, y - 4.5) == pytest.approx(0, abs=1e-9)


def test_pixels_scale_with_the_window():
    assert Perspective(size=(2560, 1440)).project(0, 0) == pytest.approx((454.2, 1096.0), abs=0.1)
    assert Perspective(size=(1280, 920)).project(0, 0) == pytest.approx((227.1, 648.0), abs=0.05)


def test_far_rows_are_narrower():
    assert VIEW.tile_width(0) > 95 > VIEW.tile_width(2) > VIEW.tile_width(4)


def test_nothing_is_picked_above_the_horizon():
    assert VIEW.unproject(640, -1900) is None
    assert VIEW.pick(640, -1900) is None
    assert VIEW.pick_unit(640, -1900, cells_of(9, 5)) is None


@pytest.mark.parametrize(
    ("point", "occupied", "picked"),
    [
        ((3, 2), [(3, 2)], (3, 2)),
        ((3, 1.51), [(3, 2)], (3, 2)),
        ((3, 2.94), [(3, 2)], (3, 2)),
        ((3, 2.96), [(3, 2)], None),
        ((3, 1.49), [(3, 2)], None),
        ((3.51, 2.6), [(3, 2)], None),
        ((3, 2.6), [(3, 2), (3, 3)], (3, 3)),
        ((0, 4.9), [(0, 4)], (0, 4)),
        ((0, 0.7), [(0, 0)], (0, 0)),
    ],
)
def test_a_click_just_above_a_unit_picks_it_unless_another_stands_there(point, occupied, picked):
    assert VIEW.pick_unit(*VIEW.project(*point), occupied) == picked


@pytest.mark.parametrize("wrong", [{"columns": 0}, {"rows": -1}, {"size": (0, 720)}])
def test_a_board_or_screen_with_no_area_is_refused(wrong):
    with pytest.raises(ValueError, match="no area"):
        Perspective(**wrong)

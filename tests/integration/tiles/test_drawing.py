import re
from unittest.mock import patch

import numpy as np
import pytest

from tests.support.paths import ROOT
from tests.support.tiles import PLAIN_LOOK, SOLID_ATLAS, atlas_of, pixel_at
from tilehall.grid.square import cells_of
from tilehall.tiles import (
    Flat,
    Layer,
    Look,
    Perspective,
    layers,
    merged,
    offscreen,
    sprite,
    tiles,
    vertices,
)

VIEW = Perspective()
VIEWS = [VIEW, Perspective(size=(801, 599)), Perspective(14, 11, (500, 900))]
SMALL = Perspective(1, 1, (160, 90))


def tile(look=PLAIN_LOOK, at=(0, 0)):
    return layers.single("tile", "tile_floor", at, look)


def on_board(view, step):
    """For every so many pixels: row, column, and the x and y of the board under its middle."""
    width, height = view.size
    return np.array(
        [
            (down, across, *view.unproject(across + 0.5, down + 0.5))
            for down in range(0, height, step)
            for across in range(0, width, step)
        ]
    ).T


@pytest.mark.parametrize("cell", [(0, 0), (4, 2), (8, 4)])
def test_a_tile_fills_its_cell_in_perspective_and_no_other(picture, cell):
    pixels = picture(vertices([tile(at=cell)]), VIEW)
    assert [other for other in cells_of(9, 5) if pixel_at(pixels, VIEW, *other)[3]] == [cell]
    for across, up in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        inside, outside = (
            pixel_at(pixels, VIEW, cell[0] + across * r, cell[1] + up * r) for r in (0.45, 0.51)
        )
        assert (inside[3], outside[3]) == (255, 0)


@pytest.mark.parametrize("view", VIEWS)
def test_every_pixel_is_drawn_by_the_cell_that_picking_names(picture, view):
    shown = [tile(Look(x << 16 | y << 8, 255, 1), (x, y)) for x, y in cells_of(view.columns, view.rows)]
    pixels = picture(vertices(shown, SOLID_ATLAS), view, atlas=SOLID_ATLAS)
    for down, across, x, y in on_board(view, 7).T.tolist():
        # A GPU snaps corners to a fraction of a pixel.
        if min(abs(x % 1 - 0.5), abs(y % 1 - 0.5)) > 0.004:
            red, green, _, alpha = pixels[int(down), int(across)].tolist()
            assert view.pick(across + 0.5, down + 0.5) == ((red, green) if alpha else None)


@pytest.mark.parametrize("view", VIEWS)
def test_quarters_cover_the_board_with_no_gap_and_no_overlap(picture, view):
    region = Layer("all", merged(cells_of(view.columns, view.rows)), PLAIN_LOOK.at(100))
    alpha = picture(vertices([region], SOLID_ATLAS), view, atlas=SOLID_ATLAS)[..., 3]
    assert np.unique(alpha).tolist() == [0, 100]
    for lines in (alpha, alpha.T):
        assert np.count_nonzero(np.diff(lines), axis=1).max() == 2


@pytest.mark.parametrize("view", VIEWS)
def test_a_region_of_our_art_is_even_across_every_join_and_tile_centre(picture, view):
    alpha = picture(vertices([Layer("all", merged(cells_of(view.columns, view.rows)), PLAIN_LOOK)]), view)[
        ..., 3
    ]
    left, top = map(int, view.project(-0.3, view.rows - 0.7))
    right, bottom = int(view.project(view.columns - 0.7, view.rows - 0.7)[0]), int(view.project(0, -0.3)[1])
    assert np.unique(alpha[top:bottom, left:right]).tolist() == [round(0.35 * 255)]


def test_a_texture_does_not_fold_along_its_quads_diagonal(picture):
    down, across = np.mgrid[:256, :256]
    ramps = atlas_of(np.dstack([across, down, 0 * down, 0 * down + 255]).astype(np.uint8))
    view = Perspective(1, 1)
    pixels, places = picture(vertices([tile()], ramps), view, atlas=ramps), on_board(view, 9)
    rows, columns, x, y = places[:, np.abs(places[2:]).max(axis=0) < 0.49]
    drawn = pixels[rows.astype(int), columns.astype(int), :2]
    assert np.abs(drawn - np.column_stack([0.5 + x, 0.5 - y]) * 256 + 0.5).max() < 1.5


@pytest.mark.parametrize(
    ("texel", "tint", "opacity", "ground", "expected"),
    [
        ((200, 100, 50, 255), 0xFFFFFF, 255, None, (200, 100, 50, 255)),
        ((200, 100, 50, 255), 0xFF0000, 255, None, (200, 0, 0, 255)),
        ((255, 255, 255, 255), 0xFFFFFF, 128, None, (128, 128, 128, 128)),
        ((255, 255, 255, 255), 0xFFD900, 200, None, (200, 170, 0, 200)),
        ((255, 255, 255, 128), 0xD22846, 128, None, (53, 10, 18, 64)),
        ((255, 255, 255, 255), 0xFF0000, 128, 0x0000C8, (128, 0, 100, 255)),
        ((255, 255, 255, 0), 0xFFFFFF, 255, 0x102030, (16, 32, 48, 255)),
    ],
)
def test_tint_and_opacity_multiply_the_art_and_blend_premultiplied(
    picture, texel, tint, opacity, ground, expected
):
    atlas = atlas_of(np.full((2, 2, 4), texel, np.uint8))
    pixels = picture(vertices([tile(Look(tint, opacity, 1))], atlas), SMALL, ground, atlas)
    assert pixel_at(pixels, SMALL, 0, 0) == pytest.approx(expected, abs=1)


def test_filtering_is_linear_and_brings_in_no_colour_from_clear_pixels(picture):
    atlas = atlas_of(np.array([[(255, 0, 0, 255), (0, 255, 0, 0)]], np.uint8))
    [row] = picture(sprite((8, 0.5), (16, 1)), Flat((16, 1)), atlas=atlas)
    assert len(set(row[:, 0])) == 10
    assert not row[:, 1].any()


def test_move_and_attack_regions_are_drawn_in_their_own_colours(picture):
    pixels = picture(vertices(layers.ranges([(4, 2)], [(4, 2), (5, 2)])), VIEW)
    alpha = 0.35 * 200 / 255
    assert pixel_at(pixels, VIEW, 4, 2) == pytest.approx(alpha * np.array([240, 240, 240, 255]), abs=1)
    assert pixel_at(pixels, VIEW, 5, 2) == pytest.approx(alpha * np.array([255, 217, 0, 255]), abs=1)


def test_the_floor_has_gaps_between_its_tiles_and_no_lines(picture):
    pixels = picture(vertices([layers.floor(9, 5)]), VIEW, 0xFFFFFF)
    assert [pixel_at(pixels, VIEW, x, 2)[0] for x in (4, 4.5, 5)] == [235, 255, 235]
    assert pixels[..., 0].min() == 235


def test_a_higher_layer_covers_a_lower_whichever_is_given_first(picture):
    shown = [tile(Look(0xFF0000, 255, 8)), tile(Look(0x0000FF, 255, 2))]
    for order in (shown, shown[::-1]):
        assert pixel_at(picture(vertices(order), SMALL), SMALL, 0, 0).tolist() == [255, 0, 0, 255]


def test_every_layer_together_is_one_draw_call(renderer):
    shown = [layers.floor(9, 5), *layers.ranges([(1, 1)], [(2, 1)]), layers.route([(0, 1), (1, 1)])]
    quads = vertices([*shown, layers.box((0, 1)), layers.hover((1, 1))])
    with patch("moderngl.VertexArray.render") as render:
        renderer.picture(quads, VIEW)
    assert [call.kwargs for call in render.call_args_list] == [{"vertices": 6 * len(quads)}]


def test_a_smaller_scene_leaves_nothing_of_a_larger_one_before_it(picture):
    one = vertices([tile()])
    before = picture(one, SMALL)
    picture(vertices([layers.floor(90, 50)]), SMALL)
    assert (picture(one, SMALL) == before).all()
    assert not picture(vertices([layers.route([]), Layer("none", tiles("x", []), PLAIN_LOOK)]), SMALL).any()


def test_two_offscreen_renderers_do_not_draw_for_each_other(renderer):
    quads = vertices([tile()])
    alone = renderer.picture(quads, SMALL)
    with offscreen(atlas_of(np.zeros((2, 2, 4), np.uint8))) as clear:
        assert (renderer.picture(quads, SMALL) == alone).all()
        assert not clear.picture(quads, SMALL).any()
    assert alone.any()
    assert (renderer.picture(quads, SMALL) == alone).all()


@pytest.mark.parametrize(("page", "cell"), [("tile-renderer.md", (3, 1)), ("tile-drawing.md", (5, 3))])
def test_the_manuals_example_draws_a_picture(opengl, tmp_path, monkeypatch, page, cell):
    manual = (ROOT / "docs/programming" / page).read_text()
    monkeypatch.chdir(tmp_path)
    [example] = [
        code for code in re.findall(r"```python\n(.*?)```", manual, re.DOTALL) if "board.png" in code
    ]
    exec(example, names := {})
    assert names["cell"] == cell
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")

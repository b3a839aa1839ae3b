from itertools import product
from unittest.mock import patch

import numpy as np
import pygame
import pytest

from tests.support.tile_scenes import GROUND, SIZE, VIEWS, differences, name_of, scene_for
from tests.support.tiles import PLAIN_LOOK, SOLID_ATLAS
from tilehall.grid import axial
from tilehall.grid.square import around, cells_of
from tilehall.tiles import (
    Atlas,
    Camera,
    Flat,
    Highlights,
    Layer,
    Look,
    Perspective,
    arc,
    arc_vertices,
    layers,
    merged,
    software,
    tiles,
)
from tilehall.tiles.camera import KINDS
from tilehall.tiles.stamps import stamps_of
from tilehall.tiles.surface import draw

each_kind = pytest.mark.parametrize("kind", KINDS)


def drawn(shown, view, **options):
    screen = pygame.Surface(view.size)
    screen.fill(GROUND)
    draw(screen, shown, view, **options)
    return pygame.surfarray.array3d(screen).swapaxes(0, 1)


def alpha_of(shown, view, **options):
    screen = pygame.Surface(view.size, pygame.SRCALPHA)
    draw(screen, shown, view, **options)
    return pygame.surfarray.array_alpha(screen).T


@each_kind
@pytest.mark.parametrize("tile", [13.1, 64, 91.7, 700])
def test_a_region_is_one_even_fill_with_no_gap_and_no_overlap(kind, tile):
    camera = Camera(kind, (200, 150), tile).centred(20.37, 20.41)
    assert np.unique(alpha_of([Layer("", merged(cells_of(41, 41)), PLAIN_LOOK)], camera)).tolist() == [89]


@pytest.mark.parametrize("kind", ["isometric", "hex-flat"])
def test_a_line_has_no_gap_and_no_overlap_at_any_bend(kind):
    camera = Camera(kind, (420, 420), 133.3)
    steps = axial.neighbours((0, 0)) if camera.hexes else [(x - 1, y - 1) for x, y in around((1, 1), 3, 3)]
    for first, last in product(steps[:3], steps):
        if first != last:
            route = [layers.route([first, (0, 0), last], PLAIN_LOOK.at(100))]
            assert alpha_of(route, camera).max() == 100
            solid = alpha_of(route, camera, atlas=SOLID_ATLAS) > 0
            holes = (
                ~solid[1:-1, 1:-1] & solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]
            )
            assert not holes.any()


@pytest.mark.parametrize("view", VIEWS[2::3], ids=name_of)
def test_what_is_kept_between_frames_follows_every_pan_zoom_and_resize(view):
    shown = [layers.floor(512, 512).moved((-99, -99)), *scene_for(view)[1:]]
    pans = (view.panned(*pan) for pan in [(0, 0), (3, -2), (-270, 130), (900, 900)])
    for camera in (*pans, view.zoomed(2), view.resized((100, 300)), view):
        mean, most = differences(drawn(shown, camera), software.picture(shown, camera, GROUND))
        assert mean < 1
        assert most < 40


def test_one_shape_takes_each_layers_own_colour_and_place():
    camera = Camera("top", SIZE)
    looks = {-1: Look(0xFF0000, 255, 1), 0: Look(0x00FF00, 255, 1), 1: Look(0x00FF00, 0, 1)}
    pixels = drawn([layers.single("", "tile_floor", (x, 0), look) for x, look in looks.items()], camera)
    assert pixels[120, [96, 160, 224]].tolist() == [[255, 0, 0], [0, 255, 0], list(GROUND.to_bytes(3))]


def test_a_box_pulses():
    full, shrunk = (alpha_of([layers.box((0, 0))], Camera("top", SIZE), seconds=at) for at in (0, 0.7))
    assert [np.ptp(np.argwhere(alpha > 99)[:, 0]) + 1 for alpha in (full, shrunk)] == pytest.approx(
        [61, 52], abs=1
    )


def test_a_clear_surface_gets_straight_alpha_and_its_clip_is_kept():
    screen = pygame.Surface(SIZE, pygame.SRCALPHA)
    screen.set_clip((0, 0, 161, 240))
    draw(screen, [layers.single("", "tile_floor", (0, 0), Look(0xFF8000, 100, 1))], Camera("top", SIZE))
    assert (screen.get_at((160, 120)), screen.get_at((161, 120)).a) == ((255, 128, 0, 100), 0)


@each_kind
def test_nothing_and_what_is_out_of_sight_draw_nothing(kind):
    shown = [
        layers.route([]),
        layers.hover((900, 900)),
        *layers.ranges([(-90, -90), (90, 95)]),
        layers.floor(0, 0),
    ]
    assert not alpha_of(shown, Camera(kind, SIZE)).any()
    assert not software.picture(shown, Camera(kind, SIZE)).any()


@each_kind
def test_a_small_tiles_outline_is_about_as_strong_wherever_it_falls_on_the_pixels(kind):
    cameras = (Camera(kind, (40, 40), 16).panned(shift, shift) for shift in np.arange(0, 1, 0.25))
    ink = [int(alpha_of([layers.box((0, 0))], camera).sum()) for camera in cameras]
    assert min(ink) > 0.6 * max(ink)


@each_kind
def test_many_layers_under_a_camera_that_follows_a_unit_are_drawn_only_once(kind):
    shown = [Layer("", merged([(x, 0), (x, 1)]), PLAIN_LOOK, (-x, x % 3 - 1)) for x in range(60)]
    camera = Camera(kind, (600, 600), 21.3)
    first = drawn(shown, camera)
    with patch("tilehall.tiles.surface.stamps_of", wraps=stamps_of) as drawing:
        assert np.array_equal(drawn(shown, camera.panned(0.4, -0.3)), first)
        drawn(shown, camera.centred(0.137, 0.211))
    assert not drawing.called


def test_an_arc_is_drawn_with_each_chevrons_own_colour():
    quads, view = arc_vertices(arc((20, 200), (300, 100), 0.3), tint=0xFFD900), Flat(SIZE)
    assert alpha_of(quads, view).max() == 200
    assert differences(drawn(quads, view), software.picture(quads, view, GROUND))[1] <= 3


@pytest.mark.parametrize("kind", [list, np.array, pygame.Vector2])
def test_cells_and_sizes_need_not_be_tuples(kind):
    def picture(cell):
        highlights = Highlights(clock=iter(range(99)).__next__)
        highlights.show(
            [layers.box(cell((1, 1))), layers.hover(cell((2, 1))), *layers.ranges([cell((3, 3))])]
        )
        highlights.set_path([cell((1, 1)), cell((1, 2))])
        shown = highlights.layers()
        return [
            drawn(shown, view) for view in (Perspective(9, 5, cell(SIZE)), Camera("hex-flat", cell(SIZE), 30))
        ]

    assert np.array_equal(picture(kind), picture(tuple))


def test_a_frame_is_blurred_only_along_the_axis_on_which_it_shrinks():
    stripes = np.full((16, 256, 4), 255, np.uint8)
    stripes[::2, :, 3] = 0
    alpha = alpha_of(
        [Layer("", tiles("a"), PLAIN_LOOK)], Camera("top", (16, 16), 16), atlas=Atlas.of({"a": stripes})
    )
    assert alpha[:4, 8].tolist() == pytest.approx([0, 255, 0, 255], abs=1)

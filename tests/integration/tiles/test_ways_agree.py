import os
import subprocess
import sys
from itertools import product

import numpy as np
import pygame
import pytest

from tests.support.arcade_folder import arcade_variables
from tests.support.paths import ROOT
from tests.support.tile_scenes import GROUND, SIZE, VIEWS, differences, name_of, scene_for
from tests.support.tiles import PLAIN_LOOK, SOLID_ATLAS
from tilehall.grid.square import cells_of
from tilehall.tiles import Camera, Layer, Look, merged, software, surface

each_view = pytest.mark.parametrize("view", VIEWS, ids=name_of)


@pytest.fixture(scope="module", params=["pyglet", "arcade"])
def window_pictures(request, opengl, tmp_path_factory):
    file = tmp_path_factory.mktemp("window") / "pictures.npz"
    command = [sys.executable, "-m", "tests.support.window_pictures", request.param, file]
    variables = arcade_variables() if request.param == "arcade" else {}
    # The current folder is not enough, because an earlier test's workers may have set PYTHONSAFEPATH.
    path = os.pathsep.join([str(ROOT), *variables.values()])
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": path})
    with np.load(file) as pictures:
        return dict(pictures)


@each_view
def test_a_window_shows_what_moderngl_draws(window_pictures, picture, view):
    mean, most = differences(window_pictures[name_of(view)], picture(scene_for(view), view, GROUND))
    assert mean < 0.5
    assert most <= 2


@each_view
def test_a_surface_and_an_array_show_what_moderngl_draws(picture, view):
    screen = pygame.Surface(SIZE)
    screen.fill(GROUND)
    surface.draw(screen, scene_for(view), view)
    expected = picture(scene_for(view), view, GROUND)
    assert differences(expected, np.full((1, 1, 3), list(GROUND.to_bytes(3))))[0] > 1
    for drawn in (
        pygame.surfarray.array3d(screen).swapaxes(0, 1),
        software.picture(scene_for(view), view, GROUND),
    ):
        mean, most = differences(drawn, expected)
        assert mean < 1
        assert most < 40


@each_view
def test_a_regions_pieces_cover_it_with_no_gap_and_no_overlap(picture, view):
    view = view.centred(20.3, 20.2) if isinstance(view, Camera) else view
    region = [Layer("all", merged(cells_of(41, 41)), PLAIN_LOOK.at(100))]
    alpha = picture(region, view, atlas=SOLID_ATLAS)[..., 3]
    assert set(np.unique(alpha)) - {0} == {100}
    assert (alpha[60:150, 100:200] == 100).all()


@pytest.mark.parametrize("view", VIEWS[1:], ids=name_of)
def test_every_pixel_is_drawn_by_the_cell_that_picking_names(picture, view):
    view = view.centred(100, 100)
    shown = [
        Layer("", merged([cell]), Look(cell[0] << 16 | cell[1] << 8, 255, 1))
        for cell in view.cells_in_sight()
    ]
    pixels = picture(shown, view, atlas=SOLID_ATLAS)
    for y, x in np.ndindex(SIZE[1] // 7, SIZE[0] // 7):
        # A GPU snaps corners to a fraction of a pixel.
        near = {view.pick(7 * x + 0.5 + a, 7 * y + 0.5 + b) for a, b in product([-0.1, 0, 0.1], repeat=2)}
        assert tuple(pixels[7 * y, 7 * x, :2]) in near

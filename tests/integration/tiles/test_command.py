import io

import numpy as np
from PIL import Image

from tests.support.commands import complaint
from tests.support.paths import SAMPLES
from tests.support.tiles import SOLID_ATLAS, pixel_at
from tilehall.tiles import Perspective

SCENE = SAMPLES / "scene-1.json"


def test_a_cell_off_the_board_ends_the_process_with_status_2():
    said = complaint("tiles", "render", "-", stdin=b'{"move": [[1, 1], [9, 2]]}')
    assert "standard input: move[1]: [9, 2] is off the board" in said


def test_a_scene_is_drawn_to_a_file_or_to_standard_output(opengl, tiles_command, tmp_path):
    assert tiles_command("render", SCENE, "-o", "board.png") == b""
    assert tiles_command("render", SCENE, "-o", "-") == (tmp_path / "board.png").read_bytes()
    pixels = np.asarray(Image.open(tmp_path / "board.png")).astype(int)
    assert pixels.shape == (720, 1280, 4)
    assert (pixels[..., 3] == 255).all()
    floor, move, attack = (pixel_at(pixels, Perspective(), *cell)[:3] for cell in [(7, 3), (1, 2), (3, 1)])
    assert (move > floor).all()
    assert np.sign(attack - floor).tolist() == [1, 1, -1]


def test_a_picture_that_cannot_be_written_names_its_file(opengl, tiles_command):
    assert "no/board.png: no such file" in tiles_command("render", SCENE, "-o", "no/board.png", status=2)


def test_a_scene_is_drawn_from_ones_own_atlas(opengl, tiles_command, tmp_path):
    png = tiles_command("render", "-", "--atlas", SOLID_ATLAS.save(tmp_path), "-o", "-", stdin=b"{}")
    pixels = np.asarray(Image.open(io.BytesIO(png)))
    assert (pixel_at(pixels, Perspective(), 4.5, 2) == pixel_at(pixels, Perspective(), 4, 2)).all()

import json
import sys
from itertools import groupby

import numpy as np
import pytest
from PIL import Image

from tests.support.paths import SAMPLES
from tilehall.tiles import Atlas, default_atlas

SCENE = SAMPLES / "scene-1.json"


def test_a_scene_prints_its_quads_in_drawing_order(tiles_command):
    output = json.loads(tiles_command("render", SCENE))
    assert list(output) == ["quads"]
    runs = groupby(output["quads"], lambda quad: (quad["layer"], quad["tint"], quad["opacity"], quad["z"]))
    assert [(*look, len(list(quads))) for look, quads in runs] == [
        ("floor", "#000000", 20, 1, 45),
        ("move", "#F0F0F0", 200, 2, 4 * 4),
        ("attack", "#FFD900", 200, 4, 4 * 2),
        ("path", "#F0F0F0", 150, 8, 3),
        ("hover", "#FFFFFF", 200, 9, 1),
    ]
    assert all(default_atlas().get_frame(quad["frame"]) for quad in output["quads"])
    assert [(quad["cell"], quad["frame"], quad.get("mirrored")) for quad in output["quads"][-4:]] == [
        ([1, 1], "tile_path_start", None),
        ([2, 1], "tile_path_corner_from_start", True),
        ([2, 2], "tile_path_end", None),
        ([3, 2], "tile_hover", None),
    ]


def test_a_merged_piece_has_exactly_its_keys(tiles_command):
    quads = json.loads(tiles_command("render", "-", stdin=b'{"move": [[1, 1], [2, 1]]}'))["quads"]
    assert json.dumps(quads[49]) == (
        '{"layer": "move", "cell": [2, 1], "corner": "TL", "frame": "tile_merged_large_01", '
        '"rotation": 0, "tint": "#F0F0F0", "opacity": 200, "z": 2}'
    )


@pytest.mark.parametrize("scene", [b"{}", b'{"format": 1, "move": [], "path": [[1, 1]], "hover": null}'])
def test_an_empty_scene_is_the_floor(tiles_command, scene):
    assert [quad["layer"] for quad in json.loads(tiles_command("render", "-", stdin=scene))["quads"]] == [
        "floor"
    ] * 45


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_gives_what_the_file_does(tiles_command, encoding):
    assert tiles_command("render", "-", stdin=SCENE.read_text().encode(encoding)) == tiles_command(
        "render", SCENE
    )


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        ('{"attack": [[0, -1]]}', "attack[0]: [0, -1] is off the board"),
        ('{"path": [[8, 4], [8, 5]]}', "path[1]: [8, 5] is off the board"),
        ('{"hover": [-1, 0]}', "hover: [-1, 0] is off the board"),
        ('{"path": [[0, 0], [1, 0], [3, 0]]}', "jumps from [1, 0] to [3, 0]"),
        ('{"move": [[1.5, 1]]}', "move[0][0]: "),
        ('{"move": [[true, 1]]}', "move[0][0]: "),
        ('{"move": [1, 1]}', "move[0]: it should be a list"),
        ('{"hover": [1, 1, 1]}', "hover: it should have at most 2"),
        ('{"board": [3, 3], "hover": [3, 0]}', "runs from [0, 0] to [2, 2]"),
        ('{"board": [513, 1]}', "board[0]: it should be less than or equal to 512"),
        ('{"view": "hexflat"}', "view: there is no view 'hexflat'; did you mean 'hex-flat'"),
        ('{"view": "hex-flat", "path": [[0, 0], [1, 1]]}', "as hexes do not touch"),
        ('{"moves": []}', "did you mean 'move'"),
        ('{"move": [], "move": []}', "appears twice"),
        ('{"format": 2}', "upgrade Tilehall"),
        ("[]", "it should be an object"),
        ("", "the file is empty"),
    ],
)
def test_a_faulty_scene_names_its_cause(tiles_command, scene, cause):
    assert cause in tiles_command("render", "-", stdin=scene.encode(), status=2)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["render", "absent.json"], "absent.json: no such file"),
        (["render", SCENE, "-o", "board.jpg"], "should end in .png"),
        (["render", SCENE, "--atlas", "absent.json"], "absent.json: no such file"),
        (["render", SCENE, "--atlas", SAMPLES / "atlas-1.json"], "the atlas has no frame 'tile_floor'"),
        (["render", SCENE, "--fill"], "need an --atlas"),
        (["render", SCENE, "--atlas", SAMPLES / "atlas-1.json", "--name", "x"], "tile_hover=cursor.png"),
        (["render", SCENE, "--atlas", "a.json", "--name", "tile_hovr=x"], "did you mean 'tile_hover'"),
        (["atlas", SCENE], "scene-1.json: "),
    ],
)
def test_a_faulty_argument_names_its_cause(tiles_command, args, cause):
    assert cause in tiles_command(*args, status=2)


def test_our_atlas_is_written_to_start_from(tiles_command, tmp_path):
    manifest = json.loads(tiles_command("atlas", "art"))["manifest"]
    assert Atlas.load(tmp_path / manifest).frames == default_atlas().frames


def test_without_moderngl_quads_still_print_and_drawing_says_what_to_install(
    tiles_command, monkeypatch, tmp_path
):
    monkeypatch.setitem(sys.modules, "moderngl", None)
    assert json.loads(tiles_command("render", SCENE))["quads"]
    assert "pip install '.[desktop]'" in tiles_command("render", SCENE, "-o", "board.png", status=2)
    assert not (tmp_path / "board.png").exists()


def test_without_a_driver_drawing_says_what_to_install(tiles_command, monkeypatch):
    def refuse(**_):
        raise Exception("libEGL.so not loaded")

    monkeypatch.setattr("moderngl.create_context", refuse)
    said = tiles_command("render", SCENE, "-o", "board.png", status=2)
    assert "libEGL.so not loaded" in said
    assert "apt-get install libegl1" in said
    assert "--software" in said


def test_a_scene_on_hexes_prints_hex_pieces_and_needs_no_floor(tiles_command):
    quads = json.loads(tiles_command("render", SAMPLES / "scene-1-hexes.json"))["quads"]
    runs = groupby(quads, lambda quad: quad["layer"])
    assert [(name, len(list(run))) for name, run in runs] == [
        ("move", 18),
        ("attack", 6),
        ("path", 3),
        ("hover", 1),
    ]
    assert quads[-1]["frame"] == "hex_hover"


@pytest.mark.parametrize("view", ["tilted", "top", "isometric", "hex-pointy", "hex-flat"])
def test_software_draws_the_whole_board_of_every_view_without_moderngl(
    tiles_command, monkeypatch, tmp_path, view
):
    monkeypatch.setitem(sys.modules, "moderngl", None)
    scene = json.dumps({"board": [5, 3], "view": view}).encode()
    tiles_command("render", "-", "--software", "-o", "board.png", stdin=scene)
    pixels = np.asarray(Image.open(tmp_path / "board.png"))
    floor = (pixels != pixels[0, 0]).any(axis=2)
    assert floor.shape == (720, 1280)
    assert floor.mean() > 0.2
    assert floor.sum() == floor[20:-20, 20:-20].sum()


def test_a_frame_is_renamed_and_the_rest_filled_in(tiles_command, tmp_path):
    flags = "--atlas", SAMPLES / "atlas-1.json", "--fill", "--software"
    tiles_command("render", SCENE, *flags, "-o", "one.png")
    tiles_command("render", SCENE, *flags, "--name", "tile_floor=tile_box", "-o", "other.png")
    assert (tmp_path / "one.png").read_bytes() != (tmp_path / "other.png").read_bytes()

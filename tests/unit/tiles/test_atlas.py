import json
import shutil

import numpy as np
import pytest
from PIL import Image

from tests.support.paths import SAMPLES
from tilehall.core.errors import BadInput
from tilehall.tiles import Atlas, default_atlas, merged, tiles, vertices

MANIFEST = SAMPLES / "atlas-1.json"
PIECES = ("0", "01", "03", "013", "0123", "0_seam")


@pytest.fixture
def load(tmp_path):
    """The sample, with some keys changed."""
    shutil.copy(SAMPLES / "atlas-1.png", tmp_path)

    def changed(**keys):
        (tmp_path / "mine.json").write_text(json.dumps({**json.loads(MANIFEST.read_text()), **keys}))
        return Atlas.load(tmp_path / "mine.json")

    return changed


def test_our_atlas_has_every_frame_at_its_size():
    sizes = {name: frame.rect[2:] for name, frame in default_atlas().frames.items()}
    singles = ["floor", "hover", "large", "glow", "box", "summon", "spell", "path_start", "path_end"]
    assert {sizes[f"tile_{name}"] for name in singles} == {(128, 128)}
    assert {sizes[f"tile_merged_{kind}_{name}"] for kind in ("large", "hover") for name in PIECES} == {
        (64, 64)
    }


def test_our_frames_are_white_and_extruded_by_two_pixels():
    pixels = default_atlas().pixels
    assert (pixels[..., :3] == 255).all()
    for frame in default_atlas().frames.values():
        left, top, width, height = frame.rect
        padded = pixels[top - 2 : top + height + 2, left - 2 : left + width + 2, 3]
        assert np.array_equal(padded, np.pad(padded[2:-2, 2:-2], 2, mode="edge"))


def test_an_unknown_frame_is_none_and_drawing_it_names_it():
    assert default_atlas().get_frame("tile_hovr") is None
    with pytest.raises(BadInput, match="no frame 'tile_hovr'; did you mean 'tile_hover'"):
        tiles("tile_hovr").corners(default_atlas())


def test_an_atlas_needs_only_the_frames_that_are_drawn():
    atlas = Atlas(np.zeros((1, 1, 4), np.uint8), {"tile_merged_large_0": {"rect": [0, 0, 1, 1]}})
    assert len(merged([(0, 0)]).corners(atlas)) == 4
    assert len(vertices([], atlas)) == 0


@pytest.mark.parametrize("atlas", [default_atlas, lambda: Atlas.load(MANIFEST)])
def test_a_saved_atlas_loads_the_same(atlas, tmp_path):
    again = Atlas.load(atlas().save(tmp_path / "new" / "folder"))
    assert again.frames == atlas().frames
    assert np.array_equal(again.pixels, atlas().pixels)


def test_a_manifest_with_no_format_or_source_sizes_loads(tmp_path):
    rects = {"tile_hover": [0, 0, 128, 128], "tile_large": [128, 0, 128, 128], "corner": [256, 0, 64, 64]}
    frames = {name: {"rect": rect, "offset": [0, 0], "rotated": False} for name, rect in rects.items()}
    manifest = tmp_path / "tiles_board.json"
    manifest.write_text(json.dumps({"texture": "tiles_board.png", "size": [512, 256], "frames": frames}))
    Image.new("RGBA", (512, 256)).save(tmp_path / "tiles_board.png")
    atlas = Atlas.load(manifest)
    assert atlas.get_frame("tile_hover")[:4] == (0, 0, 0.25, 0.5)
    assert atlas.get_frame("corner") == (0.5, 0, 0.625, 0.25, (256, 0, 64, 64), (0, 0), (64, 64), False)


@pytest.mark.parametrize("key", ["sourceSize", "source_size"])
def test_the_source_size_has_two_spellings(load, key):
    assert load(frames={"a": {"rect": [0, 0, 2, 2], key: [6, 4]}}).frames["a"].source_size == (6, 4)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"rect": [28, 0, 8, 8]}, "it runs from (28, 0) to (36, 8), outside the 32x16 texture"),
        ({"rect": [-1, 0, 8, 8]}, "it runs from (-1, 0)"),
        ({"rect": [0, 0, 20, 8], "rotated": True}, "it runs from (0, 0) to (8, 20)"),
        ({"rect": [0, 0, 0, 8]}, "its width and height should be at least 1"),
        ({"rect": [0, 0, 8]}, "rect: it should have at least 4"),
        ({"rect": [0, 0, 8.5, 8]}, "rect[2]: "),
        ({"rect": [0, True, 8, 8]}, "rect[1]: it should be a number"),
        ({"rect": "{{0,0},{8,8}}"}, "rect: it should be a list"),
        ({}, "rect: it is missing"),
        ([0, 0, 8, 8], "it should be an object"),
        ({"rect": [0, 0, 8, 8], "rotate": True}, "rotate: there is no such key (did you mean 'rotated'?)"),
        ({"rect": [0, 0, 8, 8], "rotated": 90}, "rotated: "),
        ({"rect": [0, 0, 8, 8], "offset": [float("nan"), 0]}, "offset[0]: "),
        ({"rect": [0, 0, 8, 8], "offset": [0, 1e300]}, "offset[1]: "),
        ({"rect": [0, 0, 8, 8], "sourceSize": [0, 8]}, "sourceSize[0]: "),
        ({"rect": [0, 0, 8, 8], "sourceSize": [8, 10**400]}, "sourceSize[1]: "),
    ],
)
def test_a_faulty_frame_is_named_with_its_cause(load, entry, cause):
    with pytest.raises(BadInput) as caught:
        load(frames={"tile_hover": entry})
    assert f"mine.json: frame 'tile_hover': {cause}" in str(caught.value)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"texture": "absent.png"}, "texture 'absent.png': no such file"),
        ({"texture": "mine.json"}, "texture 'mine.json': it is damaged, or not a picture"),
        ({"texture": None}, "texture: "),
        ({"size": [64, 16]}, "size: it says 64x16, and the texture is 32x16"),
        ({"frames": []}, "frames: it should be an object"),
        ({"format": 2}, "upgrade Tilehall"),
    ],
)
def test_a_faulty_manifest_names_its_cause(load, keys, cause):
    with pytest.raises(BadInput) as caught:
        load(**keys)
    assert cause in str(caught.value)


def test_a_texture_that_is_cut_short_is_refused(load, tmp_path):
    (tmp_path / "short.png").write_bytes((SAMPLES / "atlas-1.png").read_bytes()[:70])
    with pytest.raises(BadInput, match="damaged"):
        load(texture="short.png")


@pytest.mark.parametrize(
    ("mode", "grey"), [("L", 64), ("LA", (64, 255)), ("RGB", (64,) * 3), ("I;16", 16448)]
)
def test_a_texture_may_be_grey_or_deep_or_have_no_alpha(load, tmp_path, mode, grey):
    Image.new(mode, (32, 16), grey).save(tmp_path / "other.png")
    assert load(texture="other.png").pixels[0, 0].tolist() == [64, 64, 64, 255]


@pytest.mark.parametrize("pixels", [np.zeros((4, 4, 3), np.uint8), np.zeros((4, 4, 4))])
def test_pixels_that_are_not_rgba_bytes_are_refused(pixels):
    with pytest.raises(BadInput, match="8-bit RGBA"):
        Atlas(pixels, {})

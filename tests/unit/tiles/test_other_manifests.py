"""Sheets as TexturePacker, Aseprite and cocos2d write them. Each holds one picture in four ways."""

import json
import plistlib

import numpy as np
import pytest
from PIL import Image

from tests.support.paths import SAMPLES
from tests.support.tiles import PLAIN_LOOK
from tilehall.core.errors import BadInput
from tilehall.tiles import Atlas, Camera, Layer, default_atlas, layers, tiles
from tilehall.tiles.software import picture

# Only a part of 3x4 shows. It is off the middle in both directions.
WHOLE = np.zeros((7, 8, 4), np.uint8)
WHOLE[1:5, 4:7] = np.arange(48).reshape(4, 3, 4) + 100
PLACES = {"plain": 0, "turned": 8, "trimmed": 16, "both": 19}


def ways():
    """Each frame's name, left edge, whether it is turned, and its left, top, width and height in WHOLE."""
    for name, left in PLACES.items():
        part = (4, 1, 3, 4) if name in ("trimmed", "both") else (0, 0, 8, 7)
        yield f"{name}.png", left, name in ("turned", "both"), part


def json_hash():
    frames = {
        name: {
            "frame": {"x": left, "y": 0, "w": w, "h": h},
            "rotated": turned,
            "trimmed": w < 8,
            "spriteSourceSize": {"x": x, "y": y, "w": w, "h": h},
            "sourceSize": {"w": 8, "h": 7},
            "pivot": {"x": 0.5, "y": 0.5},
        }
        for name, left, turned, (x, y, w, h) in ways()
    }
    return {"frames": frames, "meta": {"image": "art.png", "size": {"w": 24, "h": 8}, "scale": "1"}}


def json_array():
    frames = [{"filename": name, **entry, "duration": 100} for name, entry in json_hash()["frames"].items()]
    return {**json_hash(), "frames": frames}


def plist(version=2):
    keys = ["frame", "offset", "rotated", "sourceSize"]
    if version == 3:
        keys = ["textureRect", "spriteOffset", "textureRotated", "spriteSourceSize"]
    frames = {}
    for name, left, turned, (_, _, w, h) in ways():
        values = f"{{{{{left},0}},{{{w}, {h}}}}}", "{1.5,0.5}" if w < 8 else "{0,0}", turned, "{8,7}"
        frames[name] = dict(zip(keys, values, strict=True))
    return {"frames": frames, "metadata": {"format": version, "textureFileName": "art.png", "size": "{24,8}"}}


@pytest.fixture
def load(tmp_path):
    texture = np.zeros((8, 24, 4), np.uint8)
    for _, left, turned, (x, y, w, h) in ways():
        stored = np.rot90(WHOLE[y : y + h, x : x + w], -turned)
        texture[: stored.shape[0], left : left + stored.shape[1]] = stored
    Image.fromarray(texture).save(tmp_path / "art.png")

    def from_file(data, name=None, **options):
        is_plist = isinstance(data, dict) and "metadata" in data
        if isinstance(data, dict):
            data = plistlib.dumps(data) if is_plist else json.dumps(data).encode()
        (file := tmp_path / (name or ("sheet.plist" if is_plist else "sheet.json"))).write_bytes(data)
        return Atlas.load(file, **options)

    return from_file


@pytest.mark.parametrize("data", [json_hash(), json_array(), plist(2), plist(3)])
def test_every_frame_comes_out_upright_and_untrimmed(load, data, tmp_path):
    for atlas in (load(data), Atlas.load(load(data).save(tmp_path / "saved"))):
        assert sorted(atlas.frames) == sorted(f"{name}.png" for name in PLACES)
        for name in PLACES:
            assert np.array_equal(atlas.picture(f"{name}.png"), WHOLE)
            drawn = picture([Layer("", tiles(name), PLAIN_LOOK)], Camera("top", (56, 56), 56), atlas=atlas)
            assert drawn[20, 38, 3] > 100
            assert not drawn[20, 17, 3]


def test_our_own_manifest_gives_pictures_too():
    atlas = Atlas.load(SAMPLES / "atlas-1.json")
    for name in ("tile_large", "tile_glow", "tile_box"):
        assert np.array_equal(atlas.picture(name)[..., 3], atlas.pixels[:8, :8, 3])


def test_the_oldest_plist_and_a_binary_one_are_read(load):
    old = {"x": 16, "y": 0, "width": 3, "height": 4, "offsetX": 1.5, "offsetY": 0.5}
    frames = {"a": {**old, "originalWidth": 8, "originalHeight": 7}}
    atlas = load(plistlib.dumps({"frames": frames}, fmt=plistlib.FMT_BINARY), "art.plist")
    assert np.array_equal(atlas.picture("a"), WHOLE)


def test_a_plists_aliases_and_premultiplied_texture_are_honoured(load):
    data = plist(3)
    data["frames"]["both.png"]["aliases"], data["metadata"]["premultiplyAlpha"] = ["again.png"], True
    assert load(data).picture("again.png")[1, 4] == pytest.approx([248, 250, 252, 103], abs=1)


@pytest.mark.parametrize("image", [None, "C:\\Users\\me\\art.png", "/home/me/art.png"])
def test_aseprites_texture_is_found_beside_its_json(load, image):
    assert np.array_equal(load({**json_array(), "meta": {"image": image}}, "art.json").picture("both"), WHOLE)


def test_frames_that_touch_do_not_bleed_into_each_other(load, tmp_path):
    Image.fromarray(np.array([[(255, 0, 0, 255), (0, 0, 255, 255)]], np.uint8)).save(tmp_path / "two.png")
    atlas = load({"frames": {"red": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}}, "two.json")
    drawn = picture([Layer("", tiles("red"), PLAIN_LOOK)], Camera("top", (16, 16), 16), atlas=atlas)
    assert (drawn == (255, 0, 0, 255)).all()


def test_a_mapping_gives_a_frame_our_names_and_our_atlas_fills_the_rest(load):
    atlas = load(json_hash(), names={"tile_hover": "both.png", "tile_box": "both"}).filled_from(
        default_atlas()
    )
    assert np.array_equal(atlas.picture("tile_hover"), WHOLE)
    assert np.array_equal(atlas.picture("tile_box"), WHOLE)
    shown, camera = layers.ranges([(0, 0)]), Camera("hex-flat", (80, 80))
    assert np.abs(picture(shown, camera, atlas=atlas).astype(int) - picture(shown, camera)).max() <= 1
    with pytest.raises(
        BadInput, match=r"sheet\.json: the atlas has no frame 'bth\.png'; did you mean 'both\.png'"
    ):
        load(json_hash(), names={"tile_hover": "bth.png"})


def with_frame(data, **keys):
    data["frames"]["both.png"] |= keys
    return data


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.atlas", b"\nart.png\nsize: 24,8\n", "a libGDX or Spine atlas, which is not supported"),
        ("a.xml", b'<TextureAtlas imagePath="art.png"/>', "Starling"),
        ("a.TSX", b"<tileset/>", "a Tiled file"),
        ("a.ase", b"\0\1\xe0\xa5", "Aseprite's own file"),
        ("a.png", b"\x89PNG\0", "this is a picture"),
        (None, {"textures": []}, "a multi-atlas for Phaser"),
        (None, {"tilewidth": 16}, "a Tiled file"),
        (None, {"images": [], "frames": [[0, 0, 1, 1]]}, "an EaselJS sheet"),
        (None, {"name": "x"}, "JSON with no 'frames'"),
        (None, with_frame(json_hash(), triangles=[]), "frame 'both.png': it is packed as a polygon"),
        (None, with_frame(plist(3), triangles="0 1 2"), "packed as a polygon"),
        (None, with_frame(json_hash(), frame={"x": 22, "y": 0, "w": 3, "h": 4}), "outside the 24x8 texture"),
        (None, with_frame(json_hash(), frame={"x": 0}), "frame 'both.png': frame.w: it is missing"),
        (None, with_frame(plist(), frame="{{1,2},{3}}"), "frame 'both.png': frame[3]: it is missing"),
        (None, with_frame(plist(), offset="{a,0}"), "frame 'both.png': offset[0]: "),
        (None, {**json_array(), "frames": json_array()["frames"] * 2}, "two frames are called 'plain.png'"),
        (None, {**json_hash(), "meta": {"image": "art.png", "size": {"w": 48, "h": 16}}}, "it says 48x16"),
        (None, {**json_hash(), "meta": {}}, "texture 'sheet.png': no such file"),
        (None, plist(4), "metadata.format: "),
        ("a.plist", plistlib.dumps(plist())[:400], "this is not a plist"),
        ("a.plist", plistlib.dumps(plist()).replace(b"both", b"plain"), "'plain.png' appears twice"),
        ("a.plist", plistlib.dumps({"angle": 90}), "frames: it is missing"),
        ("a.plist", b"{}", "this is not a plist"),
        pytest.param("a.json", b" " * 20_000_001, "at most 20 MB", id="large"),
    ],
)
def test_another_format_is_refused_by_name_and_a_fault_by_its_cause(load, name, data, cause):
    with pytest.raises(BadInput) as caught:
        load(data, name)
    assert cause in str(caught.value)


def test_a_picture_too_large_for_memory_is_refused(load):
    with pytest.raises(BadInput, match="65536x65536 is over"):
        load(with_frame(json_hash(), sourceSize={"w": 65536, "h": 65536})).picture("both")

import base64
import json

import pytest

from tests.support.paths import SAMPLES
from tilehall.core.errors import BadInput
from tilehall.games.demonweb.map_files import open_map_tool
from tilehall.games.demonweb.mapmaker import load_pack, make_map


def open_map(saved, **more):
    file = saved if isinstance(saved, bytes) else json.dumps(saved).encode()
    return open_map_tool({"file": base64.b64encode(file).decode(), **more})


def test_a_hex_map_gives_its_tiles_and_its_layout_even_if_it_names_none():
    made = make_map(layout="3-player", seed=4, rotation="greedy")
    assert open_map(made.to_json()) == {"board": "3-player", "hexes": made.map.hexes, "seed": 4}
    assert open_map(made.to_json()["hexes"]) == {"board": "3-player", "hexes": made.map.hexes, "seed": 0}


@pytest.mark.parametrize("sections", ["centre", "centre west", "centre east", "centre west east"])
def test_a_static_map_gives_the_choices_that_make_it_again(sections):
    opened = open_map({"format": 1, "sections": sections.split(), "seed": None})
    again = make_map(map_type="static", players=opened["board"], seed=opened["seed"])
    assert again.to_json()["sections"] == sections.split()


def test_a_map_of_another_pack_opens_only_with_that_pack():
    path = SAMPLES / "pack-1.yaml"
    made = make_map(load_pack(path))
    assert (
        open_map(made.to_json(), pack=base64.b64encode(path.read_bytes()).decode())["hexes"] == made.map.hexes
    )
    with pytest.raises(BadInput, match="pack"):
        open_map(made.to_json())


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "open the map's JSON file"),
        (b" " * (2**20 + 1), "limit of 1 MB"),
        (b"", "empty"),
        ({"tiles": []}, "not a saved map"),
        ({"format": 1, "sections": ["west"]}, "needs its centre"),
        ({"format": 2, "sections": ["centre"]}, "upgrade"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_is_no_map_is_refused_with_the_cause(saved, cause):
    with pytest.raises(BadInput, match=f"(?i){cause}"):
        open_map(saved)

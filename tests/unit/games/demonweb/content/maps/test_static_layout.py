import json

import pytest

import tilehall
from tests.support.demonweb.static_maps import AWKWARD, LARGEST, crossings, ours, overlaps, points_of
from tilehall.content.report import BadContent
from tilehall.games.demonweb.content.map_models import StaticMap
from tilehall.games.demonweb.content.maps.static_layout import with_positions
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.games.demonweb.tools import drawing_tool


def read(static):
    return read_pack(json.dumps({"staticMap": static}).encode()).pack.static_map


def from_left_to_right(static):
    """The sections' ids, provided that each lies wholly beside the next."""
    across = sorted((at.position.x, part.id) for part in static.sections for at in part.locations)
    ids = [name for _, name in across]
    return [name for before, name in zip([None, *ids], ids, strict=False) if name != before]


@pytest.mark.parametrize("name", ["ours", *AWKWARD])
def test_a_map_with_no_positions_is_laid_out_readably(name):
    static = read(AWKWARD.get(name) or ours())
    assert from_left_to_right(static) == ["west", "centre", "east"]
    assert overlaps(static) == 0
    # Twelve locations that are all joined cannot be drawn straight with fewer than 153 crossings.
    assert crossings(static) <= (250 if name == "complete" else 1)


def test_the_largest_map_keeps_its_sections_apart_and_most_paths_uncrossed():
    static = read(LARGEST["grid"])
    assert from_left_to_right(static) == ["west", "centre", "east"]
    assert overlaps(static, 0.5) == 0
    assert crossings(static) < len(static.paths) / 10


@pytest.mark.parametrize("every", [1, 2, 17])
def test_given_positions_are_kept(every):
    static = read(ours(lambda number, _: number % every == 0))
    found, designed = (list(points_of(it).values()) for it in (static, shipped_pack().static_map))
    assert found[::every] == designed[::every]
    assert crossings(static) <= 1


def test_the_wings_change_sides_to_suit_a_given_position():
    data = ours()
    data["wings"][0]["locations"][0]["position"] = {"x": 0.9, "y": 0.2}
    assert from_left_to_right(read(data)) == ["east", "centre", "west"]


def test_the_layout_depends_only_on_the_graph():
    renamed = {**AWKWARD["star"], "centre": {**AWKWARD["star"]["centre"], "id": "hub"}}
    one, other = (with_positions(StaticMap.model_validate(data)) for data in (AWKWARD["star"], renamed))
    assert points_of(one) == points_of(other)


def test_a_game_stores_the_positions_that_were_chosen():
    match = tilehall.new("demonweb", 1, map_type="static", players=4, pack={"staticMap": ours()})
    assert points_of(StaticMap.model_validate(match.setup.content["board"]["staticMap"])) == points_of(
        read(ours())
    )
    assert len(drawing_tool(match.display()["drawing"])["places"]) == 68


def test_a_tiles_location_still_needs_a_position():
    tile = {"id": "A1", "locations": [{"short": "a"}, {"short": "b", "position": "left"}]}
    with pytest.raises(BadContent) as refusal:
        read_pack(json.dumps({"tiles": [tile]}).encode())
    malformed, missing = map(str, refusal.value.faults)
    assert malformed.startswith("tile A1, locations[1].position: it should be an object")
    assert missing.startswith("tile A1, locations[0].position: it is missing; a tile's location needs one")


def test_locations_that_no_path_reaches_do_not_tangle_the_rest():
    data = ours()
    data["centre"]["locations"] += [{"short": "new-site", "points": 2}, {"short": "new-tunnel"}]
    assert crossings(read(data)) == 0

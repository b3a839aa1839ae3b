import pytest

from tests.support.demonweb.maps import lay_tiles, pack_of, tile
from tilehall.games.demonweb.mapmaker import load_pack, make_map

SIDES = {
    "pointy": {
        "NE-mid": (1, -1),
        "E-mid": (1, 0),
        "SE-mid": (0, 1),
        "SW-mid": (-1, 1),
        "W-mid": (-1, 0),
        "NW-mid": (0, -1),
    },
    "flat": {"N": (0, -1), "NE": (1, -1), "SE": (1, 0), "S": (0, 1), "SW": (-1, 1), "NW": (-1, 0)},
}


@pytest.mark.parametrize("orientation", SIDES)
@pytest.mark.parametrize("side", range(6))
@pytest.mark.parametrize("rotation", range(6))
def test_a_side_port_turned_clockwise_meets_that_neighbour_alone(orientation, side, rotation):
    names, places = list(SIDES[orientation]), list(SIDES[orientation].values())
    ring = [tile(f"N{i}", f"{names[(i + 3) % 6]}:Hall") for i in range(6)]
    pack = pack_of(tile("X", f"{names[side]}:Keep"), *ring, orientation=orientation)
    made = lay_tiles(pack, ("X", 0, 0, rotation), *((f"N{i}", *places[i], 0) for i in range(6)))
    assert (made.adjacency["X.Keep"], made.links) == ([f"N{(side + rotation) % 6}.Hall"], 1)


def test_three_ports_on_a_corner_make_three_links():
    pack = pack_of(tile("A", "SE:Keep"), tile("B", "SW:Keep"), tile("C", "N:Keep"))
    made = lay_tiles(pack, ("A", 0, 0, 0), ("B", 1, 0, 0), ("C", 0, 1, 0))
    assert made.links == 3
    assert made.adjacency == {
        "A.Keep": ["B.Keep", "C.Keep"],
        "B.Keep": ["A.Keep", "C.Keep"],
        "C.Keep": ["A.Keep", "B.Keep"],
    }


def test_two_locations_that_meet_twice_are_two_links_and_one_neighbour():
    made = lay_tiles(
        pack_of(tile("A", "NE:Keep SE:Keep"), tile("B", "NW:t SW:t")), ("A", 0, 0, 0), ("B", 1, 0, 0)
    )
    assert (made.links, made.adjacency["B.t"], made.gems) == (2, ["A.Keep"], ["B.t"])


@pytest.mark.parametrize(
    ("ports", "paths", "stubs", "gems"),
    [
        ("N:t", "t-Keep", [], ["t"]),
        ("N:t S:t", "t-Keep", [], ["t"]),
        ("N:Keep", "t-Keep", ["edge-ne"], ["edge-ne", "t"]),
        ("N:t E-mid:t", "t-Keep t-Hall", ["edge-ne", "edge-se-mid"], ["edge-ne", "edge-se-mid"]),
        ("N:t", "", ["edge-ne"], ["edge-ne", "t"]),
    ],
    ids=["a tunnel's end", "with two ports", "a site", "a through tunnel", "a lone tunnel"],
)
def test_a_port_that_meets_nothing_is_a_dead_end_or_gets_a_stub(ports, paths, stubs, gems):
    made = lay_tiles(pack_of(tile("A", ports, paths)), ("A", 0, 0, 1))
    assert [name for name in made.locations if "edge" in name] == [f"A.{stub}" for stub in stubs]
    assert made.gems == [f"A.{gem}" for gem in gems]
    for stub in stubs:
        location = made.to_json()["locations"][f"A.{stub}"]
        assert (location["size"], location["points"], location["neutrals"]) == (1, 0, 0)
        assert made.adjacency[f"A.{stub}"] == [f"A.{ports.split(':')[-1]}"]


def test_a_port_facing_a_blank_border_gets_a_stub_and_a_link_counts_as_a_neighbour():
    pack = pack_of(tile("A", "E-mid:t NE:t", "t-Keep"), tile("B", "W-mid:Hall"))
    made = lay_tiles(pack, ("A", 0, 0, 0), ("B", 1, 0, 0))
    assert (made.adjacency["A.t"], made.gems) == (["A.Keep", "A.edge-ne", "B.Hall"], ["A.edge-ne"])


@pytest.mark.parametrize(
    "options", [{"players": 4}, {"players": 3, "map_type": "static"}, {"rotation": "greedy"}]
)
def test_any_map_is_the_same_kind_of_graph_and_rebuilds_from_its_json(options):
    saved = make_map(seed=5, **options).to_json()
    assert saved["adjacency"].keys() == saved["locations"].keys()
    assert all(
        name in saved["adjacency"][other] for name, around in saved["adjacency"].items() for other in around
    )
    rebuilt = make_map(load_pack(), hexes=saved).map.to_json()
    assert rebuilt == {key: saved[key] for key in rebuilt}

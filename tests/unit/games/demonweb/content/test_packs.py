import json
import pickle
import re

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.demonweb.maps import hexagon, layout, tile
from tests.support.paths import ROOT, SAMPLES
from tests.support.tampering import paths_in, tampered
from tilehall import BadInput
from tilehall.content.report import BadContent
from tilehall.games.demonweb.content.pack import pack_schema
from tilehall.games.demonweb.content.reading import read_pack, shipped_text
from tilehall.games.demonweb.mapmaker import load_pack, make_map

TEXT = (SAMPLES / "pack-1.yaml").read_text()
CLEAN = read_pack(TEXT.encode()).pack


def sample():
    return yaml.safe_load(TEXT)


def playable_sample():
    pack = sample()
    pack["tiles"][0]["locations"][0]["start"] = True
    return pack


def faults(data):
    with pytest.raises(BadContent) as caught:
        read_pack(data if isinstance(data, bytes) else json.dumps(data).encode())
    return [str(fault) for fault in caught.value.faults]


def warnings(data):
    return [str(warning) for warning in read_pack(json.dumps(data).encode()).warnings]


def test_the_first_pack_and_map_formats_open_whole():
    saved = json.loads((SAMPLES / "map-1.json").read_text())
    for result in (make_map(CLEAN), make_map(CLEAN, hexes=saved)):
        assert result.map.adjacency == saved["adjacency"]
        assert (result.map.links, result.map.gems) == (1, ["A1.edge-nw"])
    assert make_map(CLEAN).to_json()["locations"]["A1.well"]["totalControl"] == {"influence": 1, "points": 2}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [TEXT, json.dumps(sample(), indent="\t")], ids=["yaml", "json"])
def test_a_pack_reads_the_same_however_it_was_saved(text, encoding):
    typed = text.replace("\n", "\r\n").replace("SE-mid", "se-MID").replace("NW", "nw")
    assert read_pack(typed.encode(encoding)).pack == CLEAN


def test_json_with_a_last_comma_and_yaml_with_anchors_read():
    assert read_pack(json.dumps(sample()).replace("]}", "],}").encode()).pack == CLEAN
    shared = TEXT.replace("control: {", "control: &pay {").replace(
        "{influence: 1, points: 2}", "{<<: *pay, points: 2}"
    )
    assert read_pack(f"---\n{shared}about:\n".encode()).pack == CLEAN


def test_yaml_pasted_from_a_web_page_reads():
    assert read_pack(TEXT.replace("  ", "\xa0\xa0").replace(": ", ":\xa0").encode()).pack == CLEAN


@pytest.mark.parametrize("name", ["No", "1984", "010", "2026-12-25", "1e3", "on"])
def test_a_name_that_yaml_could_take_for_a_value_stays_as_typed(name):
    assert read_pack(TEXT.replace("Deep Well", name).encode()).pack.tiles[0].locations[0].name == name


def test_every_fault_is_reported_at_once_with_its_tile_field_and_cause():
    pack = sample()
    well, porch = pack["tiles"]
    well["paths"].append(["well", "stairs"])
    well["edgeConnections"].append({"edge": "e-MID", "location": "well"})
    well["locations"][0]["nuetrals"] = well["locations"][0].pop("neutrals") + 7
    well["locations"][1]["position"]["x"] = 80
    porch["locations"].append(porch["locations"][0])
    porch["edgeConnections"][0]["edge"] = "E"
    pack["tiles"].append(tile("A1", "N:t"))
    pack["layouts"]["pair"] = layout((0, 0, ["A1", "A7"]), (0, 0, ["B1"]), (1, 0, ["B1"]))
    assert faults(pack) == [
        "tile A1, locations[0].nuetrals: there is no key 'nuetrals'; did you mean 'neutrals'?",
        "tile A1, locations[1].position.x: it should be less than or equal to 1, not 80",
        "tile A1, id: the id 'A1' is repeated",
        "tile A1, locations[0].neutrals: 'well' has more neutrals (9) than troop spaces (3)",
        "tile A1, paths[1]: there is no location 'stairs'; did you mean 'stair'?",
        "tile A1, edgeConnections[2].edge: the port E-mid has two owners, 'stair', 'well'",
        "tile B1, locations[1].short: the short 'camp' is repeated",
        "tile B1, edgeConnections[0].edge: a pointy tile has no port 'E'; did you mean 'E-mid'?",
        "layouts.pair.layout[1].position: slots 0 and 1 are both at (0, 0)",
        "layouts.pair.layout[0].tilePool: there is no tile 'A7'; choose from A1, B1",
        "layouts.pair.layout.tilePool: the pool is too small: "
        "slots 1, 2 need 2 tiles between them and have only 1 (B1)",
    ]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda p: p["tiles"][0].update(pahts=p["tiles"][0].pop("paths")), "did you mean 'paths'?"),
        (
            lambda p: p["tiles"][0]["locations"][0].update(size="many"),
            "tile A1, locations[0].size: it should be a valid integer",
        ),
        (lambda p: p["tiles"][0]["locations"][0].update(size=True), "not true"),
        (lambda p: p["tiles"][0]["locations"][1].pop("position"), "locations[1].position: it is missing"),
        (
            lambda p: p["tiles"][0]["paths"].append({"from": "well", "to": "stair"}),
            "paths[1]: it should be a list",
        ),
        (lambda p: p["tiles"][0]["paths"].append(["well", "well"]), "joins 'well' to itself"),
        (lambda p: p["tiles"][0].update(specialRules={"type": "triad", "sites": ["well"]}), "at least 3"),
        (lambda p: p["tiles"].append(tile("C.1", "N:t")), "cannot hold a '.'"),
        (lambda p: p["tiles"].append(tile("C1", "N:edge-n")), "kept for the stub"),
        (lambda p: p["tiles"].append("C1"), "tiles[2]: it should be an object"),
        (lambda p: p["layouts"]["pair"].update(totalHexes=9), "it is 9, but the layout has 2 slots"),
        (lambda p: p.update(orientation="round"), "orientation: it should be 'pointy' or 'flat'"),
        (lambda p: p.update(format=2, novelty=1), "upgrade Tilehall"),
        (
            lambda p: p["tiles"][0].update(locations=[{}] * 41),
            "A1, locations: it has 41 entries; the limit is 40",
        ),
        (lambda p: p.update(tiles=[{}] * 501), "tiles: it has 501 entries; the limit is 500"),
        (
            lambda p: p["layouts"].update(big=layout(*((q, r, "a") for q, r in hexagon(5)))),
            "big.layout: it has 91 entries; the limit is 61",
        ),
    ],
)
def test_one_mistake_is_one_fault(change, fault):
    pack = sample()
    change(pack)
    [found] = faults(pack)
    assert fault in found


BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(20))


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (b"", "empty"),
        (b" " * (5 * 2**20 + 1), "over the limit of 5 MB"),
        (b"[]", "not a pack"),
        (b"tiles:", "tiles: it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b'{"tiles": [}', "line 1, column 12"),
        (b"tiles:\n\t- id: A1", "line 2, column 1: YAML is indented with spaces"),
        (b"```yaml\nname: a", "at '```yaml'"),
        (b"name: a\nname: b", "line 2: the key 'name' appears twice"),
        (b'{"name": "a", "name": "b"}', "'name' appears twice"),
        (b"name: a\n---\nname: b", "several YAML documents"),
        (b"tiles: &a [*a]", "no anchor 'a'"),
        (b"tiles: " + b"[" * 100_000, "nest"),
        (BOMB.encode(), "over 500,000 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_pack_names_the_cause(file, fault):
    [found] = faults(file)
    assert fault in found


@pytest.mark.parametrize(
    ("right", "typed", "fault"),
    [
        ("size: 3", "size:", "locations[0].size: it is empty"),
        ("x: 0.8", "x:0.8", "line 18: YAML needs a space after the colon in 'x:0.8'"),
        ("x: 0.8", "x: 0,8", "write the number with a point"),
        ("Last Camp", "Camp, Last", "put that text in quotes"),
        ("The Well", "Well: two", "put text that holds a colon in quotes"),
        ("The Well", "The\x07Well", "line 8 holds '\\x07'"),
    ],
)
def test_a_mistake_in_yaml_gets_advice_that_fits(right, typed, fault):
    assert fault in faults(TEXT.replace(right, typed).encode())[0]


@pytest.mark.parametrize("text", [TEXT, json.dumps(sample(), indent="\t")], ids=["yaml", "json"])
def test_a_repeated_key_has_its_line_and_hides_no_other_fault(text):
    repeated, other = faults(text.replace("neutrals", "size").replace("SE-mid", "up").encode())
    assert re.fullmatch(r"line \d+: the key 'size' appears twice", repeated)
    assert "no port 'up'" in other


@pytest.mark.parametrize(
    "path",
    [
        ("orientation",),
        ("tiles",),
        ("tiles", 0),
        ("tiles", 0, "id"),
        ("tiles", 0, "locations"),
        ("tiles", 0, "locations", 0),
        ("tiles", 0, "locations", 0, "short"),
        ("tiles", 0, "locations", 0, "size"),
        ("tiles", 0, "locations", 0, "points"),
        ("tiles", 0, "paths", 0),
        ("tiles", 0, "paths", 0, 1),
        ("tiles", 0, "edgeConnections", 0, "edge"),
        ("tiles", 0, "edgeConnections", 0, "location"),
        ("layouts", "pair"),
        ("layouts", "pair", "layout", 1, "position", "q"),
        ("layouts", "pair", "layout", 1, "tilePool"),
    ],
    ids=str,
)
def test_a_malformed_value_causes_no_false_fault_or_warning(path):
    with pytest.raises(BadContent) as caught:
        read_pack(json.dumps(tampered(sample(), path, True)).encode())
    assert (len(caught.value.faults), caught.value.warnings) == (1, [])


def test_a_starting_site_without_points_is_a_warning():
    pack = sample()
    pack["tiles"][1]["locations"][0].update(size=1, points=0)
    assert "looks like a site but has no points" in warnings(pack)[0]


def test_a_saved_map_is_not_rebuilt_with_another_pack_or_taken_for_one():
    saved = json.loads((SAMPLES / "map-1.json").read_text())
    with pytest.raises(BadInput, match=r"made with another pack, which has 'A1\.well'"):
        make_map(hexes=saved)
    assert "a saved map, not a pack" in faults(saved)[0]


def test_a_pack_with_no_layout_for_two_uses_its_first():
    assert (
        make_map(read_pack(TEXT.replace("playerCount: 2", "playerCount: 3").encode()).pack).layout == "pair"
    )


def test_a_location_that_nothing_reaches_is_a_warning():
    pack = playable_sample()
    assert warnings(pack) == []
    pack["tiles"][1]["locations"].append({"short": "attic", "position": {"x": 0.5, "y": 0.2}})
    assert warnings(pack) == [
        "tile B1, locations[1]: no path or port reaches 'attic', so no connected map can hold this tile"
    ]


def test_a_layout_with_fewer_starting_sites_than_players_is_a_warning():
    too_few = (
        "layouts.pair: 2 players each need a starting site with a free space, and its tiles give at most 1"
    )
    assert warnings(sample()) == [too_few]
    walled_off, one_slot, one_tile = playable_sample(), playable_sample(), sample()
    walled_off["tiles"][0]["locations"][0]["neutrals"] = 3
    one_slot["layouts"]["pair"] = layout((0, 0, ["A1", "B1"]))
    one_tile["layouts"]["pair"] = layout((0, 0, ["A1", "B1"]), (1, 0, ["A1", "B1"]))
    assert [warnings(pack) for pack in (walled_off, one_slot, one_tile)] == [[too_few]] * 3


def test_a_static_map_with_too_few_starting_sites_is_a_warning_for_each_number_of_players():
    static = yaml.safe_load(shipped_text())["staticMap"]
    for location in static["centre"]["locations"]:
        location["start"] = False
    assert [line[:20] for line in warnings({"staticMap": static})] == [
        f"staticMap: {players} players" for players in (2, 3, 4)
    ]


def test_a_part_left_out_is_the_shipped_one_and_a_part_given_replaces_it():
    assert (list(CLEAN.tiles_by_id), list(CLEAN.layouts)) == (["A1", "B1"], ["pair"])
    assert CLEAN.static_map == load_pack().static_map
    only_layouts = read_pack(json.dumps({"layouts": sample()["layouts"]}).encode()).pack
    assert make_map(only_layouts).map.locations["A1.great-web"].points == 8
    assert "needs tiles of its own" in faults({"orientation": "flat"})[0]


def test_too_few_tiles_for_the_shipped_layouts_is_a_warning_until_one_is_used():
    tiles = {"tiles": sample()["tiles"]}
    assert len(warnings(tiles)) == 5
    with pytest.raises(BadInput, match="layout '2-player': the pool is too small"):
        make_map(read_pack(json.dumps(tiles).encode()).pack)


def test_a_static_map_is_checked_too():
    static = yaml.safe_load(shipped_text())["staticMap"]
    short = static["centre"]["locations"][0]["short"]
    static["paths"] = [path for path in static["paths"] if short not in path]
    assert f"no path reaches {short!r}" in warnings({"staticMap": static})[0]
    static["paths"].append([short, "nowhere"])
    assert "there is no location 'nowhere'" in faults({"staticMap": static})[0]


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    2,
    1.5,
    10**400,
    "",
    " ",
    "x",
    "\ud800",
    [],
    [[]],
    [None, None],
    {},
    {"": {}},
    ["well"] * 3,
]


@settings(max_examples=100)
@given(st.sampled_from(list(paths_in(sample()))), st.sampled_from(ODD_VALUES))
def test_any_value_anywhere_gives_a_map_or_a_clear_refusal(path, value):
    pack = tampered(sample(), path, value)
    try:
        said = make_map(read_pack(json.dumps(pack).encode()).pack).svg()
    except BadInput as error:
        said = str(error)
    assert said.encode()


def test_a_refusal_names_its_file_and_crosses_between_processes(tmp_path):
    (tmp_path / "mine.yaml").write_text("tiels: []")
    with pytest.raises(BadContent, match=r"mine\.yaml: tiels: ") as caught:
        load_pack(tmp_path / "mine.yaml")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.faults) == (str(caught.value), caught.value.faults)


def test_the_published_schema_is_current_and_fits_real_packs():
    schema = json.loads((ROOT / "docs" / "pack.schema.json").read_text())
    assert schema == pack_schema(), "run make wire"
    for pack in (sample(), yaml.safe_load(shipped_text())):
        jsonschema.validate(pack, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"tiels": []}, schema)


def test_a_copy_with_other_tiles_finds_those():
    first, *others = CLEAN.tiles_by_id.values()
    assert others
    assert CLEAN.model_copy(update={"tiles": [first]}).tiles_by_id == {first.id: first}

"""These read the SVG itself, not the plan that it was drawn from."""

import cmath
import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.demonweb.maps import lay_tiles, pack_of, tile
from tilehall.games.demonweb.mapmaker import load_pack, make_map
from tilehall.games.demonweb.presentation.drawing.render import draw

SVG = "{http://www.w3.org/2000/svg}"
BOARDS = [{"layout": name} for name in load_pack().layouts] + [
    {"map_type": "static", "players": n} for n in (2, 3, 4)
]


def tree(game_map, turn=None):
    return ElementTree.fromstring(draw(game_map, turn)["svg"])


def of_class(root, name):
    return [element for element in root.iter() if name in element.get("class", "").split()]


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def extent(element):
    """Left, top, right and bottom of a shape or a line of text."""
    get = lambda name: float(element.get(name))  # noqa: E731
    if element.tag == f"{SVG}rect":
        return get("x"), get("y"), get("x") + get("width"), get("y") + get("height")
    if element.tag == f"{SVG}circle":
        return get("cx") - get("r"), get("cy") - get("r"), get("cx") + get("r"), get("cy") + get("r")
    if element.tag == f"{SVG}text":
        half = float(element.get("textLength", get("font-size"))) / 2
        return get("x") - half, get("y") - 0.75 * get("font-size"), get("x") + half, get("y")
    points = numbers(element.get("d"))
    return min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2])


def around(boxes):
    left, top, right, bottom = zip(*boxes, strict=True)
    return min(left), min(top), max(right), max(bottom)


def location_boxes(root):
    boxes = {}
    for group in root.findall(".//*[@data-location]"):
        x, y, scale = [*numbers(group.get("transform")), 1][:3]
        shapes = [part for part in group if part.tag not in (f"{SVG}title", f"{SVG}g")]
        shapes += [part for marker in of_class(group, "marker") for part in marker]
        left, top, right, bottom = around(
            extent(shape) for shape in shapes if shape.get("class") != "cut-off"
        )
        boxes[group.get("data-location")] = (
            x + scale * left,
            y + scale * top,
            x + scale * right,
            y + scale * bottom,
        )
    return boxes


def overlapping(boxes):
    pairs = combinations(boxes.items(), 2)
    return [
        (one, other)
        for (one, a), (other, b) in pairs
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def assert_readable(root):
    assert overlapping(location_boxes(root)) == []
    # Only moving and even scaling are used, so nothing can tilt or mirror any text.
    for element in root.iter():
        assert re.fullmatch(r"(translate\([^()]*\)( scale\([\d.]+\))?)?", element.get("transform", ""))
        assert not {"rotate", "style"} & element.attrib.keys()


@pytest.mark.parametrize("name", load_pack().tiles_by_id)
def test_at_every_rotation_text_is_upright_and_nothing_covers_a_location(name):
    for rotation in range(6):
        root = tree(lay_tiles(load_pack(), (name, 0, 0, rotation)), 0)
        assert_readable(root)
        [region] = of_class(root, "region")
        assert " ".join(region.itertext()) == f"{name} {load_pack().tiles_by_id[name].region}"
        assert overlapping({**location_boxes(root), "region": around(map(extent, region))}) == []


spots = st.fixed_dictionaries(
    {
        "position": st.fixed_dictionaries({axis: st.sampled_from([0, 0.3, 0.5, 1]) for axis in "xy"}),
        "name": st.sampled_from(
            ["", "Keep", "The Very Long Hall of Many Echoing Words", "W" * 60, "深い井戸の街"]
        ),
        "size": st.sampled_from([1, 2, 9, 20]),
        "points": st.sampled_from([0, 99]),
        "totalControl": st.just({"points": 3}),
    }
)


@settings(max_examples=30)
@given(st.lists(spots, min_size=1, max_size=14), st.sampled_from(["pointy", "flat"]), st.integers(0, 5))
def test_anyones_crowded_tile_is_spread_out_inside_its_border(locations, orientation, rotation):
    crowded = {
        **tile("T", "N:s0 SE:s0 SW:s0"),
        "locations": [{**at, "short": f"s{i}"} for i, at in enumerate(locations)],
    }
    root = tree(lay_tiles(pack_of(crowded, orientation=orientation), ("T", 0, 0, rotation)), 0)
    assert_readable(root)
    normals = [cmath.rect(1, math.radians(60 * side + 30 * (orientation == "flat"))) for side in range(6)]
    for name, (left, top, right, bottom) in location_boxes(root).items():
        reach = max(x * n.real + y * n.imag for x in (left, right) for y in (top, bottom) for n in normals)
        assert "edge" in name or reach < 100 * math.sqrt(3)


def test_a_position_is_turned_in_pixels_and_clockwise():
    corner = {**tile("T", "N:t"), "locations": [{"short": "t", "position": {"x": 0.5, "y": 0.25}}]}
    centre = draw(lay_tiles(pack_of(corner), ("T", 0, 0, 1)), 0)["places"]["T.t"]["centre"]
    assert centre == pytest.approx([100 * math.sin(math.pi / 3), -100 * math.cos(math.pi / 3)], abs=0.1)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_a_whole_map_shows_everything_in_it_and_says_where_pieces_go(board):
    made = make_map(seed=2, **board).map
    drawing, locations = draw(made), made.locations
    root = ElementTree.fromstring(drawing["svg"])
    assert_readable(root)
    boxes = location_boxes(root)
    assert boxes.keys() == drawing["places"].keys() == locations.keys()
    left, top, width, height = numbers(root.get("viewBox"))
    assert around([*boxes.values(), (left, top, left + width, top + height)]) == (
        left,
        top,
        left + width,
        top + height,
    )
    for group in root.findall(".//*[@data-location]"):
        name = group.get("data-location")
        location, place, box = locations[name], drawing["places"][name], boxes[name]
        shown = [len(of_class(group, kind)) for kind in ("space", "neutral", "start", "marker", "gem")]
        assert shown == [
            location.size,
            location.neutrals,
            location.start,
            location.has_marker,
            name in made.gems,
        ]
        assert " ".join(line.text for line in of_class(group, "name")) == location.name * location.is_site
        assert len(place["troops"]) == location.size
        assert all(box[0] < x < box[2] and box[1] < y < box[3] for x, y in place["troops"])
        assert (bool(place["marker"]), bool(place["gem"]), len(place["spies"])) == (
            *map(bool, shown[3:]),
            4 * location.is_site,
        )
    assert "Starting site" in "".join(of_class(root, "legend")[0].itertext())


@pytest.mark.parametrize("turn", range(6))
def test_the_paths_of_linked_tiles_end_on_the_same_point_however_the_map_is_turned(turn):
    pack = pack_of(tile("A", "SE:Keep"), tile("B", "N:Keep"), tile("C", "NE:Keep"))
    root = tree(lay_tiles(pack, ("A", 0, 0), ("B", 1, 0), ("C", 0, 1)), turn)
    ends = [complex(*numbers(end)) for end in re.findall(r"L([-\d.,]+)", of_class(root, "path")[0].get("d"))]
    assert ends == pytest.approx([cmath.rect(200, math.radians(30 + 60 * turn))] * 3, abs=0.02)


def test_a_long_layout_lies_across_a_wide_screen():
    *_, width, height = numbers(tree(make_map(layout="2-player").map).get("viewBox"))
    assert width > 1.4 * height


def test_the_triad_and_cut_off_parts_are_marked():
    made = lay_tiles(load_pack(), ("A2", 0, 0, 0), ("B1", 3, 0, 0))
    root = tree(made)
    marked = [
        group.get("data-location")
        for group in root.findall(".//*[@data-location]")
        if of_class(group, "cut-off")
    ]
    assert [sorted(marked)] == made.cut_off
    assert len(of_class(root, "triad")) == 1


def test_names_from_a_pack_stay_text():
    name = '"/><script>&]]>'
    hostile = {**tile(name, "N:Keep"), "region": name, "about": f"{name}\x00\x1b"}
    hostile["locations"][0].update(name=name, short=name)
    hostile["edgeConnections"][0]["location"] = name
    root = tree(lay_tiles(pack_of(hostile), (name, 0, 0)))
    assert not list(root.iter(f"{SVG}script"))
    assert f"{name}.{name}" in location_boxes(root)
    assert [line.text for line in of_class(root, "name")] == [name]

"""The shipped tiles are fair to play on and clear to read."""

from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pytest

from tilehall.games.demonweb.content.maps.pools import pools_of
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.presentation.drawing.plans import TILE, plan_tile
from tilehall.games.demonweb.presentation.drawing.scenery import FreeSpace
from tilehall.games.demonweb.presentation.drawing.spacing import Box
from tilehall.grid.graphs import adjacency_of, parts_of

PACK = shipped_pack()
every_layout = pytest.mark.parametrize("layout", PACK.layouts)
every_tile = pytest.mark.parametrize("tile", PACK.tiles, ids=lambda tile: tile.id)


def tiles_of(category):
    return [tile for tile in PACK.tiles if tile.category == category]


def sites_of(tile):
    return [at for at in tile.locations if at.is_site]


def starts_of(tile):
    return [at for at in tile.locations if at.start]


def markers_of(tile):
    return [at for at in tile.locations if at.has_marker]


def graph_of(tile):
    return adjacency_of((at.short for at in tile.locations), tile.paths)


def owners_of(tile):
    return {port.location for port in tile.edge_connections}


def shape_of(tile):
    """Tiles whose sites and tunnels are joined in the same way have the same shape."""
    graph = graph_of(tile)
    shapes = {at.short: at.is_site for at in tile.locations}
    for _ in range(3):
        shapes = {name: (shapes[name], *sorted(shapes[other] for other in graph[name])) for name in graph}
    return tuple(sorted(shapes.values()))


def points_along(curve):
    t = np.linspace(0, 1, 61)
    start, first, second, end = curve
    return (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end


def inside(points, centre, half):
    return (abs((points - centre).real) < half.real) & (abs((points - centre).imag) < half.imag)


class Drawn(NamedTuple):
    plan: object
    ways: list
    """For each path and each way to a port, its curve and the points of it that show."""


@cache
def turns_of(tile_id):
    turns = []
    for rotation in range(6):
        plan = plan_tile(PACK.tiles_by_id[tile_id], PACK.geometry, rotation)
        cards = {spot.box.centre: spot.banner.card * spot.scale for spot in plan.spots.values()}
        ways = []
        for curve in (*plan.paths, *plan.exits.values()):
            points = points_along(curve)
            for end in (curve.start, curve.end):
                card = cards.get(end)
                points = points[~inside(points, end, card) if card else abs(points - end) > 15]
            ways.append((curve, points))
        turns.append(Drawn(plan, ways))
    return turns


def test_there_are_27_tiles_in_four_categories():
    counts = {"A": 9, "B": 6, "C": 8, "X": 4}
    expected = [(f"{kind}{number + 1}", kind) for kind, count in counts.items() for number in range(count)]
    assert [(tile.id, tile.category) for tile in PACK.tiles] == expected


def test_names_are_short_and_each_is_used_once():
    sites = [at.name for tile in PACK.tiles for at in sites_of(tile)]
    names = sites + [tile.region for tile in PACK.tiles]
    assert len(set(names)) == len(names)
    assert all(0 < len(name) <= 16 for name in names)
    assert [name for name in sites if len(name.split()) > 2] == ["The Great Web"]


def test_no_two_tiles_are_alike():
    assert len({tile.about for tile in PACK.tiles} - {""}) == len(PACK.tiles)
    assert len({shape_of(tile) for tile in PACK.tiles}) == len(PACK.tiles)


def test_a1_is_the_great_web_in_a_ring_of_tunnels():
    tile = PACK.tiles_by_id["A1"]
    (web,) = sites_of(tile)
    assert (web.name, web.size, web.neutrals, web.points) == ("The Great Web", 6, 6, 8)
    assert web.total_control.points == 2
    graph = graph_of(tile)
    assert len(graph.pop(web.short)) == 6
    assert [len(around) for around in graph.values()] == [3] * 6


def test_a2_alone_is_a_triad():
    (tile,) = [tile for tile in PACK.tiles if tile.special_rules]
    assert tile.id == "A2"
    assert tile.special_rules.sites == [at.short for at in sites_of(tile)]


@pytest.mark.parametrize(
    ("category", "expected"),
    [("A", (3.8, 7.3, 4.8, 2.0)), ("B", (4.8, 8.2, 2.8, 2.2)), ("C", (3.1, 11.6, 8.8, 2.6))],
)
def test_mean_tunnels_spaces_points_and_neutrals_are_near_their_targets(category, expected):
    tiles = tiles_of(category)
    rows = [(not at.is_site, at.size, at.points, at.neutrals) for tile in tiles for at in tile.locations]
    assert [sum(column) / len(tiles) for column in zip(*rows, strict=True)] == pytest.approx(
        expected, rel=0.15
    )


def test_markers_are_on_two_centre_tiles_and_every_outer_tile():
    assert sorted(len(markers_of(tile)) for tile in tiles_of("A")) == [0] * 7 + [1] * 2
    assert [len(markers_of(tile)) for tile in tiles_of("B")] == [1] * 6
    assert not any(markers_of(tile) for tile in tiles_of("C") + tiles_of("X"))
    for at in (at for tile in PACK.tiles for at in markers_of(tile)):
        assert (at.control.influence, at.control.points, at.total_control.influence) == (1, 0, 1)
        assert 1 <= at.total_control.points <= 3


def test_only_one_site_has_more_than_six_spaces():
    assert sum(at.size > 6 for tile in PACK.tiles for at in tile.locations) <= 1


@every_tile
def test_a_tile_has_at_most_one_starting_site_which_is_modest_and_away_from_the_border(tile):
    assert len(starts_of(tile)) in {"A": [0], "B": [1]}.get(tile.category, [0, 1])
    for start in starts_of(tile):
        assert (start.size, start.neutrals, start.has_marker) == (2, 0, False)
        assert start.points in (1, 2)
        assert start.short not in owners_of(tile)
        assert len(graph_of(tile)[start.short]) >= 2


@every_tile
def test_neutrals_never_wall_off_a_port_or_a_starting_site(tile):
    free = [at.short for at in tile.locations if at.neutrals < at.size]
    cleared = adjacency_of(free, [path for path in tile.paths if set(path) <= set(free)])
    needed = owners_of(tile) | {at.short for at in starts_of(tile)}
    assert needed <= set(free)
    for part in parts_of(graph_of(tile)):
        assert any(needed & set(part) <= set(within) for within in parts_of(cleared))


@every_tile
def test_banners_keep_their_size_at_every_rotation(tile):
    assert min(spot.scale for plan, _ in turns_of(tile.id) for spot in plan.spots.values()) >= 0.9


def test_most_tiles_never_shrink():
    scales = [
        min(spot.scale for plan, _ in turns_of(tile.id) for spot in plan.spots.values())
        for tile in PACK.tiles
    ]
    assert scales.count(1) >= 22


@every_tile
def test_every_path_shows_and_meets_only_its_own_ends(tile):
    for plan, ways in turns_of(tile.id):
        for curve, points in ways:
            assert abs(np.diff(points)).sum() >= 12
            others = [box for box in plan.boxes if box.centre not in (curve.start, curve.end)]
            assert not any(inside(points, *box).any() for box in others)
        for (_, one), (_, other) in combinations(ways, 2):
            assert abs(one[:, None] - other).min() > 4


@every_tile
def test_there_is_room_for_the_name_of_the_region(tile):
    for plan, _ in turns_of(tile.id):
        label = FreeSpace(plan, plan.walls, Box(0, TILE * (1 + 1j))).label(tile.id, tile.region, 16)
        assert label.lines
        assert not any(
            box._replace(half=box.half + label.box.half).holds(label.box.centre) for box in plan.boxes
        )


@every_layout
@pytest.mark.parametrize("experimental", [False, True])
def test_the_pools_cannot_give_as_few_starting_sites_as_players(layout, experimental):
    pools = pools_of(PACK, PACK.layouts[layout], experimental=experimental)
    fewest = 0
    for pool, slots in Counter(map(tuple, pools.values())).items():
        fewest += max(0, slots - sum(not starts_of(PACK.tiles_by_id[name]) for name in pool))
    assert fewest > PACK.layouts[layout].player_count

"""The shipped static map is fair to play on and clear to read."""

from itertools import combinations, pairwise

import pytest

from tests.support.demonweb.maps import steps_from
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.maps.graph import region_of
from tilehall.games.demonweb.content.maps.joining import join_sections
from tilehall.games.demonweb.content.maps.making import static_map
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.presentation.drawing.plans import STATIC_MAP, plan_static

PADDING = 26


@pytest.fixture(scope="module")
def static():
    return shipped_pack().static_map


@pytest.fixture(scope="module")
def whole():
    return static_map(shipped_pack(), 4, Rng(0)).map


@pytest.fixture(scope="module", params=["centre", "centre west", "centre east", "centre west east"])
def game_map(request, static):
    sections = [section for section in (static.centre, *static.wings) if section.id in request.param.split()]
    return join_sections(shipped_pack(), sections)


@pytest.fixture(scope="module")
def plan(static, game_map):
    return plan_static(static, {at.short for at in game_map.locations.values()})


def players_of(game_map):
    return len(game_map.sections) + 1


def starts_of(game_map):
    return [name for name, at in game_map.locations.items() if at.start]


def markers_of(game_map):
    return [name for name, at in game_map.locations.items() if at.has_marker]


def segments_of(curve):
    return list(pairwise([curve.start, *curve.samples(), curve.end]))


def straddles(segment, line):
    start, end = line
    one, other = (((point - start) * (end - start).conjugate()).imag for point in segment)
    return one * other < -1e-6


def test_each_player_after_the_second_adds_a_wing():
    def sections(players):
        maps = (static_map(shipped_pack(), players, Rng(seed)).map for seed in range(12))
        return {" ".join(section.id for section in made.sections) for made in maps}

    assert sections(2) == {"centre"}
    assert sections(3) == {"centre west", "centre east"}
    assert sections(4) == {"centre west east"}


def test_about_a_third_of_its_68_locations_are_sites(whole):
    assert len(whole.locations) == 68
    assert 21 <= sum(at.is_site for at in whole.locations.values()) <= 25


def test_names_are_short_and_unique(whole):
    names = [at.name for at in whole.locations.values() if at.is_site]
    names += [section.region for section in whole.sections]
    assert len(set(names)) == len(names)
    assert [name for name in names if len(name) > 16 or len(name.split()) not in (1, 2)] == []


def test_sites_have_two_to_six_spaces_and_never_fill_with_neutrals(whole):
    sites = [at for at in whole.locations.values() if at.is_site]
    assert all(2 <= at.size <= 6 and at.neutrals < at.size for at in sites)
    assert any(at.neutrals for at in sites)


def test_tunnels_have_one_space_and_a_few_hold_a_neutral(whole):
    tunnels = [at for at in whole.locations.values() if not at.is_site]
    assert {at.size for at in tunnels} == {1}
    assert 3 <= sum(at.neutrals for at in tunnels) <= 8


def test_a_marker_pays_one_influence_and_for_total_control_up_to_three_points(whole):
    for at in map(whole.locations.get, markers_of(whole)):
        assert (at.control.influence, at.control.points, at.total_control.influence) == (1, 0, 1)
        assert 1 <= at.total_control.points <= 3


def test_starting_sites_are_alike_and_have_no_marker(whole):
    starts = [whole.locations[name] for name in starts_of(whole)]
    assert len({(at.size, at.neutrals, at.points) for at in starts}) == 1
    assert all(at.is_site and not at.has_marker for at in starts)


@pytest.mark.parametrize("measure", ["size", "points", "neutrals"])
def test_the_wings_have_equal_totals(static, measure):
    west, east = (sum(getattr(at, measure) for at in wing.locations) for wing in static.wings)
    assert west == east


def test_the_wings_differ_in_shape(whole):
    west, east = (
        sorted(len(around) for name, around in whole.adjacency.items() if region_of(name) == wing)
        for wing in ("west", "east")
    )
    assert west != east


@pytest.mark.parametrize("wing", ["west", "east"])
def test_a_wing_joins_the_centre_by_three_paths_or_more(whole, wing):
    joins = [
        (region_of(one), region_of(other)) for one, around in whole.adjacency.items() for other in around
    ]
    assert joins.count(("centre", wing)) >= 3


def test_every_choice_of_wings_is_connected_and_has_no_dead_end(game_map):
    assert game_map.cut_off == []
    assert [name for name, around in game_map.adjacency.items() if len(around) < 2] == []


def test_markers_starts_and_spaces_grow_with_the_players(game_map):
    markers, starts, spaces = {2: (3, 4, 65), 3: (5, 5, 95), 4: (7, 6, 125)}[players_of(game_map)]
    assert len(markers_of(game_map)) == markers
    assert len(starts_of(game_map)) == starts
    assert sum(at.size for at in game_map.locations.values()) >= spaces


def test_starting_sites_lie_at_least_four_steps_apart(game_map):
    assert (
        min(steps_from(one, game_map.adjacency)[other] for one, other in combinations(starts_of(game_map), 2))
        >= 4
    )


def test_every_start_is_equally_far_from_its_two_nearest_markers(game_map):
    for start in starts_of(game_map):
        steps = steps_from(start, game_map.adjacency)
        assert sorted(steps[marker] for marker in markers_of(game_map))[:2] == [3, 4], start


def test_nothing_is_shrunk_or_moved_to_fit(game_map, plan):
    for at in game_map.locations.values():
        spot = plan.spots[at.short]
        wanted = complex(at.position.x * STATIC_MAP.real, at.position.y * STATIC_MAP.imag) - STATIC_MAP / 2
        assert spot.scale == 1
        assert abs(spot.box.centre - wanted) < 1, at.short


def test_no_two_paths_cross(plan):
    for one, other in combinations(map(segments_of, plan.paths), 2):
        assert not any(straddles(a, b) and straddles(b, a) for a in one for b in other)


def test_no_path_passes_under_a_location_that_it_does_not_join(plan):
    for curve in plan.paths:
        points = curve.samples()
        for short, spot in plan.spots.items():
            if spot.box.centre not in (curve.start, curve.end):
                assert not any(spot.box.holds(point, 5) for point in points), short


def test_the_caverns_do_not_overlap(static, whole):
    spots = plan_static(static, {at.short for at in whole.locations.values()}).spots
    west, east = static.wings
    for left, right in pairwise([west, static.centre, east]):
        ends = max(spots[at.short].box.centre.real + spots[at.short].box.half.real for at in left.locations)
        begins = min(
            spots[at.short].box.centre.real - spots[at.short].box.half.real for at in right.locations
        )
        assert begins - ends > 2 * PADDING

"""Surveys a thousand maps of each shipped layout."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from statistics import mean
from typing import NamedTuple

import pytest

from tests.support.demonweb.maps import steps_from
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.maps.making import random_map
from tilehall.games.demonweb.content.reading import shipped_pack

PACK = shipped_pack()
SEEDS = 1000
STUDIED = 100
"""The first few maps of a layout are kept whole, for the slower questions."""


every_layout = pytest.mark.parametrize("layout", PACK.layouts)


class Survey(NamedTuple):
    maps: list
    cut_off: list
    redrawn: list
    gems: list


@cache
def survey(layout):
    """Odd seeds play with the experimental tiles."""
    found = Survey([], [], [], [])
    for seed in range(SEEDS):
        made = random_map(PACK, layout, Rng(seed), experimental=bool(seed % 2))
        if seed < STUDIED:
            found.maps.append(made.map)
        if made.map.cut_off:
            found.cut_off.append(seed)
        found.redrawn.append(made.draws > 1)
        found.gems.append(len(made.map.gems))
    return found


def starts_on(game_map):
    return [name for name, at in game_map.locations.items() if at.start]


@every_layout
def test_every_map_is_connected_and_hardly_any_is_drawn_again(layout):
    assert survey(layout).cut_off == []
    assert mean(survey(layout).redrawn[::2]) <= 0.02
    assert mean(survey(layout).redrawn[1::2]) <= 0.02


@every_layout
def test_a_map_has_fewer_than_20_gems_and_nearly_always_a_few(layout):
    assert max(survey(layout).gems) < 20
    assert mean(count >= 3 for count in survey(layout).gems) > 0.95


@pytest.mark.parametrize(("players", "expected"), [(2, 85), (3, 120), (4, 150)])
def test_troop_spaces_suit_the_number_of_players(players, expected):
    means = [
        mean(sum(at.size for at in game_map.locations.values()) for game_map in survey(name).maps)
        for name, layout in PACK.layouts.items()
        if layout.player_count == players
    ]
    assert mean(means) == pytest.approx(expected, rel=0.1)
    assert len(means) == 1 or min(means) < expected < max(means)


@every_layout
def test_most_maps_have_both_a_side_link_and_a_three_way_corner(layout):
    def has_both(game_map):
        met = Counter(
            (PACK.geometry.port_point(game_map.hexes[port.slot].position.axial, port.number), port.number % 2)
            for port in game_map.ports
        )
        return {(1, 2), (0, 3)} <= {(on_side, count) for (_, on_side), count in met.items()}

    assert mean(map(has_both, survey(layout).maps)) > 0.6


@every_layout
def test_players_can_start_four_steps_apart_and_no_starting_sites_touch(layout):
    for game_map in survey(layout).maps:
        steps = {start: steps_from(start, game_map.adjacency) for start in starts_on(game_map)}
        assert all(steps[one][other] >= 3 for one, other in permutations(steps, 2))
        assert any(
            all(steps[one][other] >= 4 for one, other in combinations(chosen, 2))
            for chosen in combinations(steps, PACK.layouts[layout].player_count)
        )


@every_layout
def test_every_start_reaches_every_other_without_killing_a_neutral(layout):
    for game_map in survey(layout).maps:
        free = {name for name, at in game_map.locations.items() if at.neutrals < at.size}
        starts = starts_on(game_map)
        assert set(starts) <= set(steps_from(starts[0], game_map.adjacency, free.__contains__))

from itertools import pairwise
from math import inf, nan
from random import Random

import numpy as np
import pytest

from tilehall.grid import axial
from tilehall.grid.ranges import reachable, within
from tilehall.grid.square import STEPS, cells_of

KING_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


@pytest.mark.parametrize(("grid", "cells"), [({}, 13), ({"diagonals": True}, 25), ({"hexes": True}, 19)])
def test_open_ground_gives_a_diamond_a_square_or_a_hexagon(grid, cells):
    assert len(reachable((-7, 3), 2, **grid)) == cells
    assert within([(-7, 3)], 2, **grid) == reachable((-7, 3), 2, **grid).keys()


def test_a_path_goes_round_a_dear_cell():
    paths = reachable((0, 0), 4, costs={(1, 0): 4}, board=(3, 2))
    assert paths[2, 0] == ((0, 0), (0, 1), (1, 1), (2, 1), (2, 0))
    assert (paths.costs[2, 0], paths.costs[1, 0], paths.costs[0, 0]) == (4, 4, 0)


@pytest.mark.parametrize(
    "wall", [{"blocked": {(1, 0)}}, {"costs": {(1, 0): None}}, {"costs": lambda cell: inf if cell[0] else 1}]
)
def test_a_blocked_cell_is_neither_entered_nor_crossed(wall):
    assert list(reachable((0, 0), 9, board=(3, 1), **wall)) == [(0, 0)]


def test_a_unit_can_leave_its_own_blocked_cell():
    assert len(reachable([0, 0], 1, blocked={(0, 0)})) == 5


def test_a_diagonal_cuts_no_corner_and_may_cost_more():
    assert (1, 1) not in reachable((0, 0), 1, blocked={(1, 0)}, diagonals=True)
    assert reachable((0, 0), 2, diagonals=True, diagonal_factor=1.5).costs[1, 1] == 1.5


def test_of_equal_paths_the_straight_one_is_taken():
    assert reachable((0, 0), 4, diagonals=True)[0, 4] == tuple((0, y) for y in range(5))


def test_fractions_add_up_exactly():
    assert (3, 0) in reachable((0, 0), 0.3, costs=lambda _: 0.1)


def test_an_array_of_costs_is_never_read_off_the_board():
    costs = np.ones((3, 2), np.uint8) * 200
    assert reachable((0, 0), inf, costs=costs.__getitem__, board=costs.shape).costs[2, 1] == 600


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("grid", "steps"), [({}, STEPS), ({"diagonals": True}, KING_STEPS), ({"hexes": True}, axial.STEPS)]
)
def test_every_cost_is_the_least_and_is_what_its_path_costs(seed, grid, steps):
    rng = Random(seed)
    costs = {cell: rng.choice([1, 1, 2, 5]) for cell in cells_of(7, 7)}
    least = {(3, 3): 0}
    for _ in costs:
        for (x, y), spent in list(least.items()):
            for onto in {(x + across, y + up) for across, up in steps} & costs.keys():
                least[onto] = min(least.get(onto, inf), spent + costs[onto])
    paths = reachable((3, 3), 6, costs=costs, board=(7, 7), **grid)
    assert paths.costs == {cell: cost for cell, cost in least.items() if cost <= 6}
    for cell, path in paths.items():
        assert sum(costs[step] for step in path[1:]) == least[cell]
        assert all((b[0] - a[0], b[1] - a[1]) in steps for a, b in pairwise(path))


def test_within_stays_on_the_board():
    assert within([(0, 0), (2, 0)], board=(3, 2)) == {(0, 0), (1, 0), (2, 0), (0, 1), (2, 1)}


@pytest.mark.parametrize(
    ("budget", "options", "cause"),
    [
        (-1, {}, "budget"),
        (nan, {}, "budget"),
        (inf, {}, "unless there is a board"),
        (1, {"costs": {(1, 0): 0}}, r"the cost of \(1, 0\)"),
        (1, {"diagonal_factor": 0}, "diagonal_factor"),
        (1, {"hexes": True, "diagonals": True}, "hexes have no diagonals"),
    ],
)
def test_a_search_that_could_not_end_or_makes_no_sense_is_refused(budget, options, cause):
    with pytest.raises(ValueError, match=cause):
        reachable((0, 0), budget, **options)


@pytest.mark.parametrize("kind", [iter, np.array, dict.fromkeys, lambda cells: list(map(list, cells))])
def test_blocked_cells_may_come_in_any_collection(kind):
    walls = [(1, 0), (0, 1), (-1, 0)]
    assert reachable((0.0, 0.0), 3, blocked=kind(walls)) == reachable((0, 0), 3, blocked=set(walls))


@pytest.mark.parametrize(("cost", "budget"), [(np.float32(0.1), 0.3), (2 / 3, 2), (1 / 9, 1 / 3)])
def test_rounding_neither_loses_nor_gains_a_step(cost, budget):
    assert len(reachable((0, 0), budget, costs=lambda _: cost, board=(9, 1))) == 4

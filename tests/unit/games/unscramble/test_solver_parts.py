from math import inf

import numpy as np
import pytest

from tests.support.puzzles import ALL, SUBSETS
from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.scramble import scrambled, shuffled
from tilehall.games.unscramble.solver import endgame
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.costs import UNIFORM, pricer_for
from tilehall.games.unscramble.solver.distances import UNREACHABLE
from tilehall.games.unscramble.solver.insertion import InsertionBeam
from tilehall.games.unscramble.solver.model import SPAN, model_of
from tilehall.games.unscramble.solver.paths import TilePaths
from tilehall.games.unscramble.solver.transport import transport


def unlimited():
    return Budget(inf, True, None)


def shuffled_state(model):
    return model.state_of(shuffled(Position.solved(model.board, model.operators), Rng(1)))


@pytest.mark.parametrize("operators", SUBSETS)
def test_each_distance_is_the_best_move_and_the_distance_after_it(operators):
    model = model_of(board_of(4, 5), operators)
    for table, three_tile_weight in ((model.distances, 1), (model.weighted_distances, 2)):
        expected = np.full(table.shape, UNREACHABLE)
        expected[range(model.size), range(model.size), 0] = 0
        for destinations, twist in model.permutations:
            weight = three_tile_weight if len(destinations) == 3 else 1
            for cell, to in destinations.items():
                expected[cell] = np.minimum(expected[cell], np.roll(table[to], -twist, axis=1) + weight)
        assert (table == expected).all()


def test_a_price_is_the_change_in_cost():
    model = model_of(board_of(4, 5), ALL)
    pricer, state = pricer_for(model, UNIFORM), shuffled_state(model)
    for prices in (pricer.all_moves(state[None]), pricer.near_moves(state[None], np.array([0]))):
        places = np.flatnonzero(prices.changes < 1000)
        costs = [pricer.cost(model.after(state, [move])) for move in prices.choices(places)[1]]
        assert len(costs) > 20
        assert prices.changes.take(places) + pricer.cost(state) == pytest.approx(costs, abs=1e-3)


def test_paths_say_where_tiles_are_at_every_cut():
    model, rng = model_of(board_of(4, 5), ALL), Rng(1)
    moves, ends = [rng.below(len(model.moves)) for _ in range(30)], np.array([3, 10, 21])
    paths, last = TilePaths(model, moves, ends), model.after(model.solved, moves)[ends]
    for cut in range(len(moves) + 1):
        cells, twists = paths.at(np.arange(3), np.array(cut))
        assert (model.wrapped[model.after(model.solved, moves[:cut])[cells] + twists % 6] == last).all()


def test_many_cycles_inserted_at_once_solve_the_board(monkeypatch):
    monkeypatch.setattr(endgame, "_CYCLES_PER_WRONG_CELL", 1)
    model = model_of(board_of(7, 7), ALL)
    start = shuffled_state(model)
    opening = transport(model, start, inf, unlimited())
    moves = endgame.complete_solution(model, start, opening, unlimited(), inf, ignore_budget=True)
    assert (model.after(start, moves) == model.solved).all()


def test_transport_brings_tiles_near_home_or_stops_when_it_is_told():
    model = model_of(board_of(15, 13), ALL)
    start = shuffled_state(model)
    moves, few = (transport(model, start, most, unlimited()) for most in (inf, 50))
    before, after = (
        model.straight_distances[range(model.size), state // SPAN].mean()
        for state in (start, model.after(start, moves))
    )
    assert after < before / 3
    assert 50 <= len(few) < 60
    assert few == moves[: len(few)]


def test_inserting_alone_undoes_a_scramble():
    model = model_of(board_of(7, 7), ALL)
    start = model.state_of(scrambled(Position.solved(model.board, ALL), 14, Rng(1)))
    beam = InsertionBeam(model, pricer_for(model, UNIFORM), start)
    beam.run(unlimited(), inf)
    moves = next(beam.candidates())
    assert len(moves) <= 14
    assert (model.after(start, moves) == model.solved).all()

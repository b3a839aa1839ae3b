"""Par and hints on puzzles that take the solver seconds."""

import json
from itertools import combinations, product

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tests.support.puzzles import copy_of
from tilehall.core.rng import Rng
from tilehall.games.unscramble.bots import coach
from tilehall.games.unscramble.rules.operators import OPERATORS

COACH = coach.PuzzleCoach()


def test_hints_get_nearer_with_every_move_though_the_player_strays():
    match, rng = tilehall.new("unscramble", 1, size="4x5", scramble="random"), Rng(1)
    par = hint = COACH.par(match)
    for _ in range(2):
        hint = COACH.hint(match, [par, hint])
        left = len(hint["actions"])
        match.play(hint["actions"][0])
        match.play(rng.choice(match.legal_actions()))
        assert len(COACH.hint(match, [par, hint])["actions"]) <= left
    lengths = []
    assert not match.is_over
    while not match.is_over:
        hint = COACH.hint(match, [par, hint])
        lengths.append(len(hint["actions"]))
        match.play(hint["actions"][0])
    assert lengths == sorted(set(lengths), reverse=True)


@pytest.mark.parametrize(("size", "seed"), [("11x9", 1), ("2x9", 2)])
def test_par_and_hints_are_no_longer_than_the_scramble_in_a_copy_too(monkeypatch, size, seed):
    monkeypatch.setattr(coach, "par_seconds", lambda cells: 0.05)
    dealt = tilehall.new("unscramble", seed, size=size, operators="ring6_60", scramble=40)
    copy = copy_of(dealt, origin=COACH.origin(dealt))
    par = COACH.par(dealt)
    assert len(par["actions"]) <= 40
    assert COACH.par(tilehall.load(copy.record())) == par
    assert COACH.origin(copy) == COACH.origin(dealt)
    copy.play(copy.legal_actions()[0])
    hint = COACH.hint(copy, [])["actions"]
    assert len(hint) <= 41
    for action in hint:
        copy.play(action)
    assert copy.is_over


def test_an_origin_of_the_first_format_still_names_its_scramble():
    link = json.loads((SAMPLES / "link-1-origin.json").read_text())
    assert len(COACH.par(tilehall.new("unscramble", **link))["actions"]) <= 12


OPERATOR_SETS = [",".join(names) for size in (1, 2, 3) for names in combinations(list(OPERATORS)[:3], size)]


@pytest.mark.parametrize(
    ("size", "operators"),
    [
        *product(["2x3", "2x5", "3x3", "4x3", "2x11", "5x7"], OPERATOR_SETS),
        ("16x13", "alt3_even_120"),
        ("2x41", "ring6_60"),
        ("2x41", "alt3_even_120,alt3_odd_120"),
    ],
)
def test_a_fully_random_puzzle_has_hints_however_little_time_the_solver_has(monkeypatch, size, operators):
    monkeypatch.setattr(coach, "HINT_SECONDS", 0)
    match = tilehall.new("unscramble", 1, size=size, operators=operators, scramble="random")
    for action in COACH.hint(match, [])["actions"]:
        match.play(action)
    assert match.is_over

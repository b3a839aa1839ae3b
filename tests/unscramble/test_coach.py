import pytest

import tilehall
from tilehall.core.rng import Rng
from tilehall.games.unscramble import coach
from tilehall.games.unscramble.solver import NoSolution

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
    while not match.is_over:
        hint = COACH.hint(match, [par, hint])
        lengths.append(len(hint["actions"]))
        match.play(hint["actions"][0])
    assert lengths == sorted(set(lengths), reverse=True)


def test_par_is_from_the_start_and_hints_alone_meet_it():
    match = tilehall.new("unscramble", 3)
    par = COACH.par(match)
    assert COACH.hint(match, [par])["actions"] == par["actions"]
    match.play("cell:1,1 cw")
    assert COACH.par(match) == par


@pytest.mark.parametrize(("scramble", "found"), [(30, True), ("random", False)])
def test_where_the_solver_finds_nothing_a_hint_is_the_way_back(monkeypatch, scramble, found):
    def blind(position, seconds, steady, known):
        if known is None:
            raise NoSolution
        return real(position, seconds, steady=steady, known=known)

    real = coach.solve_position
    monkeypatch.setattr(coach, "solve_position", blind)
    match = tilehall.new("unscramble", 1, size="2x9", operators="ring6_60", scramble=scramble)
    match.play(match.legal_actions()[0])
    par = COACH.par(match)
    assert par["actions"] is None
    for action in COACH.hint(match, [par])["actions"] or []:
        match.play(action)
    assert match.is_over == found

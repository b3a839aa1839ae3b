import pytest

import tilehall
from tests.support.puzzles import copy_of
from tilehall.games.unscramble.bots import coach

COACH = coach.PuzzleCoach()


def test_par_is_from_the_start_and_hints_alone_meet_it():
    match = tilehall.new("unscramble", 3)
    par = COACH.par(match)
    assert COACH.hint(match, [par])["actions"] == par["actions"]
    match.play("cell:1,1 cw")
    assert COACH.par(match) == par
    match.undo()
    for action in par["actions"]:
        match.play(action)
    assert match.is_over


@pytest.mark.parametrize(
    ("origin", "cause"),
    [("1.8.2", "does not lead to this position"), ("1.8.", "cut short"), ("1.99999.1", "damaged")],
)
def test_a_damaged_origin_is_refused_by_name(origin, cause):
    with pytest.raises(tilehall.BadInput, match=f"origin: .*{cause}"):
        copy_of(tilehall.new("unscramble", 1), origin=origin)


def test_an_origin_needs_a_position():
    with pytest.raises(tilehall.BadInput, match="give position too"):
        tilehall.new("unscramble", origin="1.8.1")

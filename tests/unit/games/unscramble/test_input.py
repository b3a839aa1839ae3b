import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilehall
from tests.support.paths import SAMPLES
from tests.support.puzzles import SIZES, SUBSETS, solved
from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.codes import read_code, write_code
from tilehall.games.unscramble.rules.formats import read_moves, read_position, write_position
from tilehall.games.unscramble.rules.scramble import scrambled


def sample(name="position-1"):
    return json.loads((SAMPLES / f"{name}.json").read_text())


@given(st.sampled_from([*SIZES, (37, 27)]), st.sampled_from(SUBSETS), st.integers(0, 300))
def test_a_position_survives_its_file_and_its_code(size, operators, count):
    position = scrambled(solved(size, *operators), count, Rng(count))
    assert read_position(write_position(position)) == read_code(write_code(position)) == position


def test_a_link_of_the_first_format_opens():
    position = read_code("1.2x3.14.aanaabaah4")
    assert (str(position.board), position.operators) == ("2x3", ("ring6_60", "vertex3_120"))
    assert (position.homes, position.rotations) == ([2, 0, 1, 3, 4, 5, 6], [1, 1, 1, 0, 0, 0, 0])


@pytest.mark.parametrize(
    "code", ["", "1.2x3.14.6", "1.2x3.14.8", "1.2x3.14.6zzz", "1.2x3.5.7", "1.2x3.1.5aa"]
)
def test_a_code_that_is_cut_short_or_altered_is_refused(code):
    with pytest.raises(tilehall.BadInput, match="damaged or cut short"):
        read_code(code)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda p: p["tiles"].pop("1,1"), "cell '1,1' has no tile"),
        (lambda p: p["tiles"].update({"2,0": p["tiles"]["0,0"]}), "cell '2,0' is not on the 2x3 board"),
        (lambda p: p["tiles"].update({"0, 0": p["tiles"]["0,0"]}), "cell '0, 0' is given twice"),
        (lambda p: p["tiles"]["1,1"].update(home="9,9"), "cell '1,1': its home '9,9' is not on"),
        (lambda p: p["tiles"]["1,1"].update(p["tiles"]["0,0"]), "cells '0,0' and '1,1' both hold"),
        (lambda p: p["tiles"]["1,1"].update(rotation=6), r"tiles\['1,1'\].rotation: .* 5, not 6"),
        (lambda p: p["tiles"]["1,1"].update(rotation=1.5), r"tiles\['1,1'\].rotation"),
        (lambda p: p["tiles"]["1,1"].update(rotation=True), r"tiles\['1,1'\].rotation"),
        (lambda p: p["tiles"]["1,1"].pop("home"), r"tiles\['1,1'\].home: it is missing"),
        (lambda p: p["tiles"].update({"1,1": 3}), r"tiles\['1,1'\]: it should be an object, not 3"),
        (lambda p: p.update(height=4), "height: it should be odd"),
        (lambda p: p.update(width=10**30), "the limit is 1200"),
        (lambda p: p.update(operators=["ring6"]), "did you mean 'ring6_60'"),
        (lambda p: p.update(operators=[]), "at least one operator"),
        (lambda p: p.update(format=2), "upgrade Tilehall"),
    ],
)
def test_a_malformed_position_names_the_fault(change, cause):
    position = sample()
    change(position)
    with pytest.raises(tilehall.BadInput, match=cause):
        read_position(position)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("cell:1,1", "is not a move"),
        ("cell:1,1 left", "is not a move"),
        (7, "it should be text"),
        ("cell:0,0 cw", "does not name a pivot with all its tiles around it on the 2x3 board"),
        ("vtx:0,0|1,0|0,2 cw", "does not name three cells that meet at a corner"),
        ("cell:1,1:odd cw", "needs the operator alt3_odd_120"),
    ],
)
def test_a_malformed_move_is_named_with_its_number(move, cause):
    with pytest.raises(tilehall.BadInput, match=f"move 2: .*{cause}") as caught:
        read_moves({"moves": ["cell:1,1 cw", move]}, read_position(sample()))
    assert repr(move) in str(caught.value)


def test_a_move_typed_loosely_means_the_same():
    moves = read_moves({"moves": [" Cell:1, 1  CW", "vtx:1,1|0,0|0,1 ccw"]}, read_position(sample()))
    assert list(map(str, moves)) == sample("moves-1")["moves"]


def test_malformed_and_illegal_actions_are_told_apart():
    match = tilehall.new("unscramble", seed=1)
    with pytest.raises(tilehall.MalformedAction):
        match.play("spin")
    with pytest.raises(tilehall.IllegalAction) as caught:
        match.play("cell:0,0 cw")
    assert not isinstance(caught.value, tilehall.MalformedAction)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cells": 6}, "cells: .* 7, not 6"),
        ({"cells": 1001}, "cells: .* 1000, not 1001"),
        ({"cels": 50}, "did you mean 'cells'"),
        ({"aspect": 0}, "aspect: "),
        ({"aspect": float("nan")}, "aspect: "),
        ({"size": "big"}, "size: it should read like '11x9'"),
        ({"size": "1x3"}, "width: it should be at least 2"),
        ({"size": (10**3000, 10**3000 + 1)}, "out of range"),
        ({"position": "1.2x3.14.7", "cells": 20}, "position or cells, not both"),
        ({"scramble": -1}, "scramble: "),
        ({"scramble": "lesson", "operators": "ring6_60"}, "the lesson needs"),
        ({"picture": "nowhere.jpg"}, "nowhere.jpg: no such file"),
        ({"position": "1.2x3.14.aab6"}, "cannot be solved, because the rotations sum to 1"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(tilehall.BadInput, match=cause):
        tilehall.new("unscramble", **options)


def test_a_view_or_code_starts_the_same_puzzle_elsewhere():
    match = tilehall.new("unscramble", scramble="random")
    for position in (match.view(0), match.display()["code"]):
        assert tilehall.new("unscramble", position=position).view(0) == match.view(0)

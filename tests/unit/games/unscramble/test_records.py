"""Records that somebody has edited."""

import json

import pytest

import tilehall
from tilehall.tables.replays import replay_file


def edited(path, value):
    record = tilehall.new("unscramble", 1, size="3x5", scramble=3).record()
    part, key = path.split(".")
    record[part][key] = value
    return record


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("content.aspect", "1.5", "content.aspect: it should be a valid number, not '1.5'"),
        ("content.aspect", 0, "content.aspect: it should be greater than 0"),
        ("content.width", "three", "content.width: it should be a valid integer, not 'three'"),
        ("content.height", 5.5, "content.height: it should be a whole number, not 5.5"),
        ("content.lesson", 3, "content.lesson: it should be a list"),
        ("options.scramble", "three", "options.scramble: it should be a number of moves"),
        ("options.operators", ["ring"], "options.operators: there is no operator 'ring'"),
        ("options.picture", 7, "options.picture: it should be a valid string"),
        ("start.moves", "none", "start: moves: it should be a valid integer, not 'none'"),
        ("snapshot.position", 7, "snapshot: position: it should be a valid string"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_with_its_key(path, value, cause):
    with pytest.raises(tilehall.BadInput) as refusal:
        tilehall.load(edited(path, value))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("path", "number"), [("content.width", 3), ("options.scramble", 3), ("start.moves", 0)]
)
def test_a_whole_number_in_quotes_is_read_as_that_number(path, number):
    as_text, plain = (replay_file(0, json.dumps(edited(path, it)).encode()) for it in (str(number), number))
    assert as_text == plain

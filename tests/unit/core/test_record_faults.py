"""A record that has been edited by hand opens, or is refused with the key and the cause."""

from functools import cache

import pytest

import tilehall
from tests.support.tampering import paths_in, tampered


@cache
def record_of(game):
    match = tilehall.new(game, 1)
    for _ in range(4):
        match.play(match.legal_actions()[0])
    return match.record()


def numbers_in(record):
    """One for each key that holds a number."""
    found = {}
    for path in paths_in(record):
        value = record
        for step in path:
            value = value[step]
        if type(value) in (int, float):
            key = next(step for step in reversed(path) if isinstance(step, str))
            found.setdefault((path[0], key), (key, path, value))
    return found.values()


@pytest.mark.parametrize("game", ["skirmish", "demonweb"])
def test_a_number_written_as_text_is_read_or_its_key_is_named(game):
    record = record_of(game)
    for key, path, value in numbers_in(record):
        for text in (str(value), "n/a"):
            try:
                snapshot, message = tilehall.load(tampered(record, path, text)).snapshot(), None
            except tilehall.BadInput as error:
                snapshot, message = None, str(error)
            assert snapshot == record["snapshot"] or (key in message and "Error" not in message), path


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("steps", 0, "events", 0, "data", "seat"), "1", "events[0].data.seat should be 1, not the text '1'"),
        (("snapshot", "drawn"), 3, "snapshot: it is not where the record's steps lead (drawn should be"),
        (("content", "map", "gems"), 7, "content.map.gems: it should be a list, not 7"),
        (("content", "map", "gems"), ["Z9.far"], "content.map: there is no location 'Z9.far'"),
        (("content", "map", "adjacency"), ..., "content.map.adjacency: it is missing"),
    ],
)
def test_a_fault_has_its_place(path, value, cause):
    with pytest.raises(tilehall.BadInput) as caught:
        tilehall.load(tampered(record_of("demonweb"), path, value))
    assert cause in str(caught.value)

import json

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall.core.errors import BadInput


def start(position, **options):
    return tilehall.new("skirmish", seed=1, position=position, **options)


def test_an_empty_position_is_two_generals_with_whole_decks_and_no_hands():
    view = start({}).view(0)
    assert [(unit["card"], unit["at"]) for unit in view["units"]] == [
        ("moon-marshal", [0, 2]),
        ("ash-queen", [8, 2]),
    ]
    assert [(side["handSize"], side["deckSize"], side["mana"]) for side in view["sides"]] == [
        (0, 30, 2),
        (0, 30, 3),
    ]
    assert len(view["manaTiles"]) == 3


def test_the_stored_sample_opens_with_all_that_it_says():
    match = start(SAMPLES / "skirmish-position-1.json")
    view = match.view(1)
    units = {unit["card"]: unit for unit in view["units"]}
    assert (view["toMove"], view["turn"], view["hand"], view["rot"]) == (
        1,
        9,
        ["leech"],
        [{"at": [3, 1], "seat": 1}],
    )
    assert [(side["faction"], side["mana"], side["powerReady"]) for side in view["sides"]] == [
        ("wardens", 6, False),
        ("barrow", 4, True),
    ]
    assert view["sides"][0]["relics"] == [{"card": "tide-shield", "charges": 1}]
    assert (
        units["barrow-king"]["health"],
        units["barrow-king"]["fullHealth"],
        units["barrow-king"]["moved"],
    ) == (7, 25, True)
    assert [units["yeti"][key] for key in ("attack", "health", "fullHealth", "keywords", "stunnedUntil")] == [
        9,
        2,
        12,
        ["flying"],
        10,
    ]
    match.play("end")
    assert match.view(1)["hand"] == ["leech", "wither"]
    assert tilehall.load(json.loads(json.dumps(match.record()))).snapshot() == match.snapshot()


def test_a_seat_to_move_may_stand_for_the_turn():
    assert start({"toMove": 1}).to_move == 1


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (
            {"units": [{"card": "spearmen", "at": [1, 1]}]},
            "units[0].card: there is no card 'spearmen'; did you mean 'spearman'",
        ),
        ({"units": [{"card": "mend", "at": [1, 1]}]}, "'mend' is a spell"),
        ({"units": [{"card": "egg", "at": [9, 1]}]}, "units[0].at: [9, 1] is off the board"),
        ({"units": [{"card": "egg", "at": [1, 1]}] * 2}, "units[1].at: another unit stands there"),
        ({"units": [{"card": "egg", "at": [8, 2]}]}, "seat 1's general is left out"),
        ({"units": [{"card": "ash-queen", "at": [x, 1]} for x in (1, 2)]}, "seat 0 has one general"),
        ({"units": [{"card": "egg", "at": [1, 1], "health": 3, "fullHealth": 2}]}, "more than fullHealth"),
        ({"sides": [{"hand": ["rally"]}]}, "sides[0].hand[0]: 'rally' is a token"),
        ({"sides": [{"faction": "frosty"}]}, "did you mean 'frost'"),
        ({"sides": [{"hands": []}]}, "did you mean 'hand'"),
        ({"turn": 2, "toMove": 1}, "toMove: turn 2 is the other seat's"),
        ({"manaTiles": [[1, 1]]}, "manaTiles[0]: "),
        ({"format": 2}, "upgrade Tilehall"),
        ([], "this is not a position"),
    ],
)
def test_a_bad_position_is_refused_with_the_place_and_the_cause(position, cause):
    with pytest.raises(BadInput) as caught:
        start(position)
    assert str(caught.value).startswith("position: ")
    assert cause in str(caught.value)


def test_a_position_must_agree_with_the_decks():
    with pytest.raises(BadInput, match="that seat's deck is of the faction 'veil'"):
        start({"sides": [{"faction": "frost"}]}, decks="veil-starter,frost-walls")
    with pytest.raises(BadInput, match="needs both decks"):
        start({}, decks="choose,frost-walls")

import pytest

from tests.support.demonweb.scenes import deal, scene


def test_each_location_says_what_is_next_to_it():
    locations = deal().display()["locations"]
    assert [locations[f"T.{short}"]["facts"][-1] for short in ("nook", "Keep", "Fort", "path")] == [
        "Next to Keep.",
        "Next to 2 tunnels.",
        "Next to Gate and a tunnel.",
        "Next to Keep and Mine.",
    ]


@pytest.mark.parametrize(
    ("hand", "resources", "unused"),
    [
        ("web", {}, []),
        ("coin web", {"power": 2}, ["1 card unplayed", "2 power unspent"]),
        ("coin coin", {"influence": 9}, ["2 cards unplayed", "9 influence unspent"]),
    ],
)
def test_the_guides_say_what_ending_the_turn_would_waste(hand, resources, unused):
    match = scene(red={"hand": hand}, **resources)
    assert (
        match.game.presentation.guides(match.setup, match.view(0), match.legal_actions())["unused"] == unused
    )
    assert match.game.presentation.guides(match.setup, match.view(0), [])["unused"] == []

"""The words of the log and of prompts."""

import pytest

from tests.support.demonweb.scenes import (
    BLUE,
    at_end_of_turn,
    card,
    do,
    focus,
    gain,
    pay,
    played,
    probe,
    promote,
    scene,
)

SPY = do("placeSpy")


def test_the_log_runs_in_time_order():
    game = played(do("supplant"), do("recruit"), troops={"path": "red", "Mine": "neutral"})
    game.do("supplant Mine neutral", "recruit wares", "end")
    assert [event["text"] for event in game.log(None)] == [
        "House Garnet played Probe.",
        "House Garnet supplanted a neutral troop at Mine.",
        "House Garnet deployed a troop to Mine.",
        "House Garnet took control of Mine.",
        "House Garnet held the marker of Mine: +1 influence.",
        "House Garnet recruited Wares for free.",
        "Wares came to the market.",
        "House Garnet ended their turn.",
        "House Garnet drew 5 cards.",
        "House Azure began round 1.",
    ]


def test_the_log_names_the_card_that_gave_focus_and_shows_none_needlessly():
    cards = probe(focus(gain(power=1))), card("Kin", gain(power=1)), card("Secret", gain(power=1))
    assert "showing Kin" in scene(*cards).do("play probe", "show kin").log_texts("focus")[0]
    game = scene(*cards).do("play kin", "play probe")
    assert "having played Kin" in game.log_texts("focus")[0]
    assert "secret" not in str(game.log(BLUE)).lower()


@pytest.mark.parametrize(
    ("effects", "why"),
    [
        ([do("assassinate")], "no enemy troop within presence"),
        ([do("supplant", neutralOnly=True, where="anywhere")], "no neutral troop on the map"),
        ([focus(gain(power=1))], "no other guile card"),
        ([pay("takeBackSpy", gain(power=1))], "no spy on the map"),
        ([pay("devourHand", gain(power=1))], "hand is empty"),
        ([do("forceDiscard", holding=6)], "fewer than 6 cards"),
        ([do("assassinate"), do("forceDiscard", who="victim")], "no player’s troop was killed"),
        ([gain(power=1, per="markers")], "counts to 0"),
        ([promote("discard")], "no such card to promote"),
    ],
)
def test_the_log_says_why_a_step_was_skipped(effects, why):
    skip = played(*effects).log_texts("skip")[-1]
    assert skip.startswith("Probe: ")
    assert why in skip


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        (do("assassinate", where="there"), "no enemy troop on the site"),
        (do("forceDiscard", who="there"), "no opponent has a troop there"),
    ],
)
def test_the_log_says_why_a_spys_follow_up_was_skipped(effect, why):
    assert why in played(SPY, effect).do("spy Keep").log_texts("skip")[0]
    all_out = dict.fromkeys(("Keep", "Mine", "Fort", "Gate", "Well"), "red")
    assert "no spy’s site" in played(SPY, effect, spies=all_out).do("skip").log_texts("skip")[0]


@pytest.mark.parametrize(
    ("effect", "actions"),
    [
        (do("giveJunk"), []),
        (do("forceDiscard"), []),
        (do("redeploy"), []),
        (do("move"), ["move Keep blue"]),
    ],
)
def test_a_prompt_names_an_opponent_by_name_and_colour(effect, actions):
    game = played(effect, players=3, troops={"Keep": "red blue"}, blue={"trophies": "neutral"})
    assert "House Azure (blue)" in str(game.do(*actions).prompt)


def test_a_victim_is_told_who_forces_the_discard_and_with_what():
    prompt = played(do("forceDiscard")).prompt
    assert ("House Garnet (red)" in prompt["ask"], prompt["card"]) == (True, "probe")


def test_a_prompt_gives_its_text_and_how_many_steps_are_left():
    game = played(do("deploy", count=3))
    assert (game.prompt["line"], game.prompt["left"]) == ("deploy 3 troops", 3)
    assert game.do("deploy Keep").prompt["left"] == 2
    assert played(promote("discard", count="all"), red={"discard": "coin"}).prompt["left"] is None


def test_a_view_lists_what_waits_for_the_end_of_the_turn():
    waiting = played(at_end_of_turn(promote("played"))).view(None)["atEndOfTurn"]
    assert waiting == [{"card": "probe", "line": "promote another played card"}]


def test_a_tunnel_is_placed_by_its_nearest_site():
    assert "a tunnel near Oak" in scene(power=1).do("deploy pit").log_texts("deploy")[0]

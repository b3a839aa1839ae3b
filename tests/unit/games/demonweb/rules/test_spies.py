import pytest

from tests.support.demonweb.scenes import (
    PLACES,
    SITES,
    card,
    do,
    focus,
    gain,
    pay,
    played,
    probe,
    scene,
    shorts,
)

SPY = do("placeSpy")
STRIKE = do("assassinate", where="there")
ALL_OUT = dict.fromkeys(SITES[:5], "red")


def test_a_spy_goes_to_any_site_without_one_of_ones_own_even_a_full_or_shared_one():
    game = played(SPY, troops={"Mine": "blue blue"}, spies={"Keep": "red", "Mine": "blue"})
    assert game.offers() == {f"spy {site}" for site in SITES if site != "Keep"}
    game.do("spy Mine")
    assert (shorts(game.red["spiesAt"]), game.red["spies"], game.blue["spies"]) == ({"Keep", "Mine"}, 3, 4)


def test_a_spy_takes_no_troop_space():
    game = scene(troops={"Mine": "red"}, spies={"Mine": "red blue"}, power=1)
    assert game.do("deploy Mine").at("Mine") == {"red": 2}


def test_a_paid_return_takes_only_another_players_spy_within_presence():
    game = scene(troops={"path": "red"}, spies={"Keep": "red blue", "Fort": "blue"}, power=3)
    assert game.offers("return-spy") == {"Keep blue"}
    assert game.do("return-spy Keep blue").blue["spies"] == 4


def test_with_all_five_out_one_can_be_lifted_and_must_then_be_placed():
    game = played(SPY, STRIKE, troops={"Oak": "blue"}, spies=ALL_OUT)
    assert game.offers() == {"skip", *(f"take-back {site}" for site in ALL_OUT)}
    assert game.do("take-back Keep").offers() == {"spy Keep", "spy Ash", "spy Elm", "spy Oak"}
    assert game.do("spy Oak").offers() == {"assassinate Oak blue"}


def test_skipping_a_spy_skips_what_is_tied_to_its_site_and_nothing_else():
    game = played(SPY, STRIKE, gain(power=1), troops={"Keep": "blue"}, spies=ALL_OUT).do("skip")
    assert (game.at("Keep"), game.power, game.prompt) == ({"blue": 1}, 1, None)


def test_a_skipped_spy_does_not_inherit_the_site_of_an_earlier_one():
    game = played(SPY, SPY, STRIKE, troops={"Oak": "blue"}, spies=dict.fromkeys(SITES[:4], "red"))
    assert game.do("spy Oak", "skip").prompt is None


def test_a_spy_is_skipped_when_every_site_has_one():
    places = {"Keep": PLACES["Keep"], "Gate": PLACES["Gate"]}
    game = played(SPY, places=places, spies={"Keep": "red", "Gate": "red"})
    assert (game.prompt, game.red["spies"]) == (None, 3)


@pytest.mark.parametrize("kind", ["assassinate", "supplant"])
def test_the_strike_at_a_spy_taken_back_is_legal_though_the_presence_has_gone(kind):
    troops = {"Keep": "red blue", "Well": "blue"}
    game = played(pay("takeBackSpy", do(kind, where="there")), troops=troops, spies={"Well": "red"})
    assert "T.Well" not in game.do("take-back Well").red["presence"]
    assert game.offers() == {f"{kind} Well blue"}
    assert game.do(f"{kind} Well blue").red["trophies"] == {"blue": 1}


def test_taking_back_a_spy_pays_once_however_many_are_out():
    game = played(pay("takeBackSpy", gain(power=4)), spies=ALL_OUT).do("take-back Keep")
    assert (game.power, game.red["spies"], game.prompt) == (4, 1, None)


def test_taking_back_any_number_of_spies_has_its_effect_at_each_site():
    troops = dict.fromkeys(("Keep", "Mine", "Fort"), "blue")
    game = played(pay("takeBackSpies", STRIKE), troops=troops, spies=dict.fromkeys(troops, "red"))
    game.do("take-back Fort", "assassinate Fort blue", "take-back Keep", "assassinate Keep blue", "skip")
    assert (game.red["trophies"], shorts(game.red["spiesAt"])) == ({"blue": 2}, {"Mine"})


@pytest.mark.parametrize(
    ("tally", "site", "power"),
    [
        ("troopsThere", "Keep", 2),
        ("troopsThere", "Fort", 0),
        ("spiesThere", "Fort", 2),
        ("spiesThere", "Keep", 0),
    ],
)
def test_a_condition_on_the_spys_site_counts_only_other_players_pieces(tally, site, power):
    bonus = do("if", have=tally, then=[gain(power=2)])
    game = played(SPY, bonus, troops={"Keep": "blue", "Fort": "red neutral"}, spies={"Fort": "blue"})
    assert game.do(f"spy {site}").power == power


def test_before_a_spy_is_placed_the_prompt_shows_where_its_follow_up_has_a_target():
    troops = {"Keep": "red", "Fort": "neutral", "Well": "blue", "lane": "blue"}
    assert shorts(played(SPY, STRIKE, troops=troops).prompt["promising"]) == {"Fort", "Well"}
    bonus = do("if", have="troopsThere", then=[gain(power=2)])
    assert shorts(played(SPY, bonus, troops=troops).prompt["promising"]) == {"Well"}
    assert played(SPY, gain(power=1), troops=troops).prompt["promising"] == []


def test_before_a_spy_is_taken_back_the_prompt_shows_where_it_would_strike():
    game = played(pay("takeBackSpy", STRIKE), troops={"Fort": "blue", "Oak": "blue"}, spies=ALL_OUT)
    assert shorts(game.prompt["promising"]) == {"Fort"}


@pytest.mark.parametrize("spies", [[SPY, SPY], [do("placeSpy", count=2)]])
def test_a_follow_up_is_promised_only_to_the_spy_that_it_follows(spies):
    game = played(*spies, STRIKE, troops={"Well": "blue"})
    assert game.prompt["promising"] == []
    assert shorts(game.do("spy Keep").prompt["promising"]) == {"Well"}


def test_a_follow_up_behind_focus_is_promised_only_with_focus():
    cards = probe(SPY, focus(STRIKE)), card("Kin", gain(power=1))
    for hand, sites in (("probe kin", {"Well"}), ("probe", set())):
        game = scene(*cards, troops={"Well": "blue"}, red={"hand": hand}).do("play probe")
        assert shorts(game.prompt["promising"]) == sites

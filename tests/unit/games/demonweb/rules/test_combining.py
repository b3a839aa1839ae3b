"""Sequences, costs, choices, focus, conditions and scaled amounts."""

import pytest

from tests.support.demonweb.scenes import (
    BLUE,
    card,
    choose,
    do,
    focus,
    gain,
    pay,
    played,
    probe,
    promote,
    scene,
)

KEEN = probe(gain(influence=1), focus(gain(power=2)))
KIN = card("Kin", gain(influence=1))


def test_an_effect_with_no_target_is_skipped_and_the_card_goes_on():
    game = played(gain(power=1, influence=2), do("assassinate"), gain(power=3))
    assert (game.power, game.influence, game.prompt) == (4, 2, None)


def test_an_effect_is_compulsory_unless_it_says_up_to():
    assert played(do("assassinate"), troops={"Keep": "red blue"}).offers() == {"assassinate Keep blue"}
    assert "skip" in played(do("assassinate", upTo=True), troops={"Keep": "red blue"}).offers()


@pytest.mark.parametrize(
    ("cost", "action", "pile"),
    [
        ("devourHand", "devour coin hand", ["coin"]),
        ("devourThis", "devour probe this", ["probe"]),
        ("devourInner", "devour blade inner", ["blade"]),
        ("discardHand", "discard coin", []),
        ("takeBackSpy", "take-back Keep", []),
    ],
)
def test_a_cost_is_optional_is_paid_once_and_only_then_gives_its_effect(cost, action, pile):
    where = {"red": {"hand": "probe coin coin", "inner": "blade blade"}, "spies": {"Keep": "red"}}
    game = played(pay(cost, gain(power=3)), gain(influence=1), **where)
    assert game.offers() == {action, "skip"}
    assert (game.do(action).power, game.influence, game.red_view["devoured"], game.prompt) == (
        3,
        1,
        pile,
        None,
    )
    game.undo()
    assert (game.do("skip").power, game.influence, game.red_view["devoured"]) == (0, 1, [])
    assert action not in game.offers()


@pytest.mark.parametrize("cost", ["devourHand", "devourInner", "discardHand", "takeBackSpy", "takeBackSpies"])
def test_a_cost_that_cannot_be_paid_gives_nothing(cost):
    game = played(pay(cost, gain(power=3)))
    assert (game.power, game.prompt) == (0, None)


def test_a_choice_resolves_one_branch_before_the_rest_of_the_card():
    game = played(choose([gain(power=2)], [do("placeSpy")]), gain(influence=1))
    assert game.prompt["labels"] == {"choose 1": "+2 power", "choose 2": "Place a spy"}
    assert (game.do("choose 2").influence, game.do("spy Keep").influence, game.power) == (0, 1, 0)


@pytest.mark.parametrize(
    "idle",
    [
        do("assassinate"),
        pay("takeBackSpy", gain(power=5)),
        focus(gain(power=5)),
        gain(power=1, per="trophies"),
        promote("discard"),
        do("forceDiscard", holding=6),
        choose([do("move")], [do("return")]),
    ],
)
def test_a_branch_that_can_do_nothing_is_last_says_so_and_may_be_picked(idle):
    game = played(choose([idle], [gain(power=1)], [idle, do("draw")]))
    assert (game.legal_actions(), game.prompt["idle"]) == (("choose 2", "choose 3", "choose 1"), ["choose 1"])
    assert ["does nothing" in label for label in game.prompt["labels"].values()] == [True, False, False]
    assert (game.do("choose 1").power, game.red["hand"]) == (0, [])


def test_only_the_player_who_chooses_is_told_which_branch_is_idle():
    held, lacking = (
        played(choose([focus(gain(power=1))], [do("draw")]), red={"hand": f"probe {other}"})
        for other in ("probe", "coin")
    )
    assert (held.prompt["idle"], lacking.prompt["idle"]) == ([], ["choose 1"])
    assert held.view(BLUE)["prompt"] == lacking.view(BLUE)["prompt"]


def test_all_branches_show_when_none_can_do_anything():
    game = played(choose([do("assassinate")], [do("move")]))
    assert game.offers() == {"choose 1", "choose 2"}
    assert game.do("choose 1").prompt is None


def test_a_deploy_with_an_empty_barracks_is_not_an_idle_branch():
    game = played(choose([do("deploy")], [gain(power=1)]), red={"barracks": 0})
    assert game.do("choose 1").red["vp"] == 1


def test_a_repeated_choice_allows_repeats_and_looks_afresh_each_time():
    game = played(
        choose([do("deploy")], [do("assassinate")], times=3), troops={"Keep": "red", "Mine": "blue"}
    )
    assert game.prompt["idle"] == ["choose 2"]
    assert game.do("choose 1", "deploy path").prompt["idle"] == []
    assert game.do("choose 1", "deploy Keep", "choose 2", "assassinate Mine blue").prompt is None


def test_focus_comes_from_a_card_of_the_aspect_played_earlier():
    assert scene(KEEN, KIN).do("play kin", "play probe").power == 2


def test_focus_comes_from_a_card_in_hand_which_is_shown_and_stays():
    game = scene(KEEN, KIN, red={"hand": "probe probe kin kin coin"}).do("play probe")
    assert game.legal_actions() == ("show kin", "show probe", "skip")
    assert (game.do("show kin").power, game.red["handSize"], game.prompt) == (2, 4, None)


def test_showing_can_be_declined_and_the_log_then_reads_as_if_there_were_nothing_to_show():
    declined = scene(KEEN, KIN).do("play probe", "skip")
    lacking = scene(KEEN, KIN, red={"hand": "probe coin"}).do("play probe")
    assert (declined.power, declined.prompt, declined.log(BLUE)) == (0, None, lacking.log(BLUE))


def test_a_card_cannot_give_itself_focus_but_its_copy_can():
    assert scene(KEEN, red={"hand": "probe wares coin"}).do("play wares", "play probe").power == 0
    assert scene(KEEN, red={"hand": "probe probe"}).do("play probe", "show probe", "play probe").power == 4


def test_recruiting_gives_no_focus():
    game = scene(KEEN, KIN, market="kin", influence=3, red={"hand": "probe", "inner": "kin"})
    assert game.do("recruit kin", "play probe").power == 0


def test_focus_is_judged_when_its_effect_resolves_and_never_in_retrospect():
    red = {"hand": "probe", "deck": "kin"}
    early = scene(probe(focus(gain(power=2)), do("draw")), KIN, red=red).do("play probe", "play kin")
    late = scene(probe(do("draw"), focus(gain(power=2))), KIN, red=red).do("play probe", "show kin")
    assert (early.power, late.power) == (0, 2)


def test_a_card_that_has_left_the_play_area_still_gives_focus():
    assert scene(KEEN, card("Kin", promote("this"))).do("play kin", "play probe").power == 2


def test_a_card_played_last_turn_gives_no_focus():
    game = scene(KEEN, KIN, red={"hand": "kin", "deck": "probe coin coin coin coin"})
    assert game.do("play kin", "end", "end", "play probe").power == 0


@pytest.mark.parametrize(("at_least", "power"), [(2, 3), (3, 0)])
def test_a_condition_needs_at_least_its_count(at_least, power):
    bonus = do("if", have="innerCircle", atLeast=at_least, then=[gain(power=3)])
    assert played(bonus, red={"inner": "coin coin"}).power == power


@pytest.mark.parametrize(
    ("per", "every", "times"),
    [
        ("controlledSites", 1, 3),
        ("controlledSites", 2, 1),
        ("totalControlSites", 1, 2),
        ("markers", 1, 1),
        ("spies", 1, 2),
        ("trophies", 3, 3),
        ("neutralTrophies", 3, 1),
        ("playerTrophies", 5, 1),
        ("innerCircle", 3, 1),
        ("innerCircle", 6, 0),
    ],
)
def test_a_scaled_amount_is_a_count_divided_and_rounded_down(per, every, times):
    game = played(
        gain(power=2, vp=1, per=per, every=every),
        troops={"Keep": "red", "Mine": "red red", "Gate": "red red", "Well": "blue blue"},
        spies={"Keep": "red blue", "Oak": "red"},
        red={"trophies": "neutral " * 4 + "blue " * 6, "inner": "coin " * 5},
    )
    assert (game.power, game.red["vp"]) == (2 * times, times)


def test_draws_and_kills_can_be_scaled_too():
    where = {"spies": {"Keep": "red", "Fort": "red"}, "troops": {"Fort": "blue blue blue"}}
    game = played(do("draw", per="spies"), do("assassinate", per="spies"), **where)
    game.do("assassinate Fort blue", "assassinate Fort blue")
    assert (len(game.red["hand"]), game.prompt) == (2, None)


def test_kills_are_counted_for_this_card_alone():
    reaper = probe(do("assassinate", count=3, upTo=True), gain(influence=1, per="kills"))
    game = scene(reaper, troops={"Fort": "red blue blue blue blue"}, power=3)
    game.do("assassinate Fort blue", "play probe", "assassinate Fort blue", "assassinate Fort blue", "skip")
    assert game.influence == 2

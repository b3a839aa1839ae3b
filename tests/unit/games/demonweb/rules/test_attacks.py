"""Junk, forced discards and reactions."""

import pytest

from tests.support.demonweb.scenes import (
    BLUE,
    GREEN,
    RED,
    at_end_of_turn,
    card,
    do,
    gain,
    pay,
    played,
    probe,
    promote,
    scene,
)

FORCE = do("forceDiscard")
PUNISH = do("forceDiscard", who="attacker", holding=1)


def junk_of(game):
    return [game.player(seat)["discard"].count("web") for seat in range(game.seats)]


def discarded(*reaction, **where):
    """Red has made blue discard a card with that reaction."""
    where = {"red": {"hand": "probe coin"}, "blue": {"hand": "wary coin coin coin"}, **where}
    wary = card("Wary", gain(power=1), reaction=reaction)
    return scene(probe(FORCE, gain(power=1)), wary, **where).do("play probe", "discard wary")


@pytest.mark.parametrize(("to", "given"), [("self", [2, 0, 0]), ("eachOpponent", [0, 2, 2])])
def test_junk_goes_from_its_pile_to_discard_piles(to, given):
    game = played(do("giveJunk", to=to, count=2), players=3)
    assert (junk_of(game), game.red_view["junk"]) == (given, 30 - sum(given))


def test_an_opponent_is_chosen_only_when_there_is_a_choice():
    assert junk_of(played(do("giveJunk"))) == [0, 1]
    game = played(do("giveJunk"), players=3)
    assert game.offers() == {"target blue", "target green"}
    assert junk_of(game.do("target green")) == [0, 0, 1]


def test_a_short_pile_is_handed_out_in_turn_order_from_the_active_player():
    hands = {"red": {"hand": ""}, "green": {"hand": "probe"}}
    game = scene(probe(do("giveJunk", to="eachOpponent", count=2)), players=4, junk=3, **hands)
    assert junk_of(game.do("end", "end", "play probe")) == [1, 0, 0, 2]


def test_an_empty_pile_gives_nothing_and_asks_nothing():
    game = played(do("giveJunk"), players=3, junk=0)
    assert (junk_of(game), game.prompt) == ([0, 0, 0], None)


@pytest.mark.parametrize(("site", "given"), [("Mine", [0, 1, 0]), ("Keep", [0, 0, 1]), ("Oak", [0, 0, 0])])
def test_a_neighbour_has_a_troop_beside_or_with_the_one_just_deployed(site, given):
    troops = {"lane": "blue", "Keep": "green", "pit": "neutral"}
    game = played(do("deploy"), do("giveJunk", to="neighbour"), players=3, troops=troops)
    assert junk_of(game.do(f"deploy {site}")) == given


def test_a_neighbour_of_any_of_the_troops_just_deployed_will_do():
    troops = {"nook": "blue", "Mine": "green"}
    game = played(do("deploy", count=2), do("giveJunk", to="neighbour"), players=3, troops=troops)
    assert game.do("deploy Keep", "deploy path").offers("target") == {"blue", "green"}


def test_junk_goes_back_to_its_pile_for_a_discard_or_else_stays():
    game = scene(red={"hand": "web coin"}).do("play web", "discard coin", "end")
    assert (game.red_view["junk"], game.red["discard"]) == (30, ["coin"])
    game = scene(red={"hand": "web coin"}).do("play web", "skip", "end")
    assert (game.red_view["junk"], game.red["discard"], game.red["score"]["total"]) == (
        29,
        ["coin", "web"],
        -1,
    )


def test_junk_goes_back_to_its_pile_instead_of_being_promoted():
    game = played(promote("deck"), promote("discard"), red={"deck": "web", "discard": "web"})
    assert (game.do("promote web discard").red["innerCircle"], game.red_view["junk"]) == ([], 30)


def test_junk_pays_a_devour_cost_and_goes_back_to_its_pile():
    game = played(pay("devourHand", gain(power=3)), red={"hand": "probe web"}).do("devour web hand")
    assert (game.power, game.red_view["devoured"], game.red_view["junk"]) == (3, [], 30)


def test_a_forced_discard_is_chosen_by_its_victim_and_then_the_card_goes_on():
    game = played(FORCE, gain(power=1), blue={"hand": "coin coin blade wares"})
    assert (game.to_move, game.red_view["active"], game.power) == (BLUE, RED, 0)
    assert game.offers() == {"discard coin", "discard blade", "discard wares"}
    assert (game.do("discard blade").to_move, game.blue["discard"], game.power) == (RED, ["blade"], 1)


def test_only_a_player_who_holds_enough_cards_discards():
    assert played(FORCE, blue={"hand": "coin coin coin"}).to_move == RED
    assert played(FORCE, players=3, blue={"hand": "coin coin coin"}).to_move == GREEN
    assert played(do("forceDiscard", holding=1), blue={"hand": "coin"}).to_move == BLUE


def test_each_opponent_discards_in_turn_order():
    hands = {"red": {"hand": ""}, "blue": {"hand": "probe"}}
    game = scene(probe(do("forceDiscard", who="eachOpponent")), players=3, **hands).do("end", "play probe")
    assert [game.to_move, game.do("discard coin").to_move, game.do("discard coin").to_move] == [
        GREEN,
        RED,
        BLUE,
    ]


def test_a_discard_can_fall_on_each_player_with_a_troop_on_the_spys_site():
    effects = do("placeSpy"), do("forceDiscard", who="there")
    game = played(*effects, players=4, troops={"Fort": "red yellow blue", "Gate": "green"})
    game.do("spy Fort", "discard coin", "discard coin")
    assert [player["handSize"] for player in game.red_view["players"]] == [0, 4, 5, 4]


@pytest.mark.parametrize(("colour", "seat"), [("green", GREEN), ("neutral", RED)])
def test_a_discard_can_fall_on_the_owner_of_the_troop_just_killed(colour, seat):
    effects = do("assassinate"), do("forceDiscard", who="victim")
    game = played(*effects, players=3, troops={"Keep": "red green neutral"})
    assert game.do(f"assassinate Keep {colour}").to_move == seat


def test_a_delayed_discard_waits_for_the_end_of_the_turn():
    game = played(at_end_of_turn(FORCE))
    assert (game.to_move, game.do("end").to_move, game.red_view["active"]) == (RED, BLUE, RED)
    assert (game.do("discard coin").red_view["active"], len(game.blue["hand"])) == (BLUE, 4)


def test_a_reaction_can_draw():
    game = discarded(do("draw", count=2))
    assert (len(game.blue["hand"]), game.red["hand"], game.to_move, game.power) == (5, ["coin"], RED, 1)


@pytest.mark.parametrize("reaction", [[promote("this")], [promote("this", count=2)], [promote("this")] * 2])
def test_a_reaction_can_promote_the_card_instead_and_leaves_its_copy_alone(reaction):
    game = discarded(*reaction, blue={"hand": "wary coin coin coin", "discard": "wary"})
    assert (game.blue["innerCircle"], game.blue["discard"]) == (["wary"], ["wary"])


def test_a_reaction_can_punish_the_attacker():
    assert junk_of(discarded(do("giveJunk", to="attacker"))) == [1, 0]
    game = discarded(PUNISH)
    assert (game.to_move, game.offers(), game.power) == (RED, {"discard coin"}, 0)
    assert game.do("discard coin").power == 1


def test_a_card_does_not_react_to_its_holders_own_discard():
    wary = card("Wary", gain(power=1), reaction=[gain(vp=5)])
    game = scene(probe(pay("discardHand", gain(power=1))), wary, red={"hand": "probe wary wary"})
    assert game.do("play probe", "discard wary", "end").red["vp"] == 0


def test_two_cards_that_punish_each_other_come_to_an_end():
    red, blue = {"hand": "probe wary", "deck": ""}, {"hand": "wary coin coin coin", "deck": ""}
    game = discarded(do("draw"), PUNISH, red=red, blue=blue)
    for _ in range(20):
        if game.prompt:
            game.do("discard wary")
    assert (game.prompt, game.to_move, game.power) == (None, RED, 1)

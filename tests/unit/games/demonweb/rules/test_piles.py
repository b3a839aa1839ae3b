import pytest

from tests.support.demonweb.scenes import (
    at_end_of_turn,
    borrow,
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

CHEAP = card("Cheap", gain(power=2), cost=2, aspect="malice")


def test_a_draw_takes_the_top_of_the_deck():
    assert played(do("draw", count=2), red={"deck": "wares blade coin"}).red["hand"] == ["blade", "wares"]


def test_the_discard_pile_is_shuffled_only_when_a_card_is_needed():
    game = played(do("draw"), red={"deck": "coin", "discard": "blade"})
    assert (game.red["deckSize"], game.red["discard"]) == (0, ["blade"])
    game = played(do("draw", count=2), red={"deck": "coin", "discard": "blade blade"})
    assert (game.red["hand"], game.red["deckSize"], game.red["discard"]) == (["blade", "coin"], 1, [])


@pytest.mark.parametrize("reload", [False, True])
def test_a_mid_turn_reshuffle_leaves_out_the_cards_played_this_turn(reload):
    game = scene(probe(do("draw", count=3)), red={"hand": "probe wares", "deck": "", "discard": "blade"})
    game.do("play wares")
    game = (game.reloaded() if reload else game).do("play probe")
    assert (game.red["hand"], game.red_view["playArea"]) == (["blade"], ["wares", "probe"])


def test_with_no_deck_and_no_discards_a_draw_is_lost():
    game = played(do("draw"), gain(power=1), red={"deck": ""})
    assert (game.red["hand"], game.power) == ([], 1)


def test_dumping_a_deck_moves_it_all_to_the_discard_pile():
    game = played(do("dumpDeck"), red={"deck": "wares blade", "discard": "coin"})
    assert (game.red["deckSize"], game.red["discard"]) == (0, ["blade", "coin", "wares"])


def test_a_recruit_costs_influence_goes_to_the_discard_pile_and_is_replaced_at_once():
    game = scene(CHEAP, market="wares cheap", influence=3)
    assert game.offers("recruit") == {"cheap", "purse"}
    game.do("recruit cheap")
    assert (game.influence, game.red["discard"], game.red_view["market"][:2]) == (1, ["cheap"], ["wares"] * 2)


def test_purchases_have_no_limit_and_junk_is_never_for_sale():
    game = scene(influence=99).do(*["recruit wares", "recruit purse"] * 4)
    assert (len(game.red["discard"]), game.red_view["supply"]) == (8, {"purse": 11})
    assert game.offers("recruit") == {"wares", "purse"}


def test_a_slot_stays_empty_once_the_market_deck_is():
    game = scene(market_deck="wares", influence=8).do("recruit wares", "recruit wares")
    assert game.red_view["market"].count(None) == 1


@pytest.mark.parametrize(
    ("keys", "offers"),
    [
        ({"maxCost": 4, "aspect": "ambition"}, {"wares"}),
        ({"maxCost": 3}, {"cheap"}),
        ({"maxCost": 3, "supply": True}, {"cheap", "purse"}),
    ],
)
def test_a_free_recruit_keeps_to_its_cost_aspect_and_piles(keys, offers):
    game = scene(probe(do("recruit", **keys)), CHEAP, market="wares cheap", influence=5).do("play probe")
    assert game.offers("recruit") == offers
    assert (game.do(f"recruit {min(offers)}").influence, game.red["discard"]) == (5, [min(offers)])


def test_a_devoured_market_card_tops_the_devoured_pile_and_is_replaced_at_once():
    game = scene(probe(do("devourMarket", upTo=True)), CHEAP, market="cheap", devoured="coin").do(
        "play probe"
    )
    assert game.offers() == {"devour cheap market", "skip"}
    game.do("devour cheap market")
    assert (game.red_view["devoured"], game.red_view["market"][0]) == (["coin", "cheap"], "wares")


def test_a_card_can_take_the_slot_of_the_one_it_devours():
    game = played(do("devourMarket", takeSlot=True))
    left = len(game.red_view["marketDeck"])
    game.do("devour wares market")
    assert (game.red_view["market"][0], game.red_view["playArea"], len(game.red_view["marketDeck"])) == (
        "probe",
        [],
        left,
    )
    assert game.do("end").red["discard"] == []


def test_a_devoured_card_scores_nothing():
    game = played(pay("devourHand", gain(power=1)), red={"hand": "probe wares"})
    assert (game.red["score"]["total"], game.do("devour wares hand").red["score"]["total"]) == (2, 0)


def test_the_top_devoured_card_is_for_sale_for_the_rest_of_that_turn():
    game = scene(
        probe(do("buyDevoured")), CHEAP, devoured="cheap wares blade", market="", influence=9, supply=0
    )
    assert game.offers("recruit") == set()
    assert game.do("play probe").offers("recruit") == {"cheap devoured"}
    assert game.do("recruit cheap devoured").offers("recruit") == {"wares devoured"}
    assert (game.influence, game.red["discard"]) == (7, ["cheap"])
    assert game.do("recruit wares devoured", "end").offers("recruit") == set()


def test_a_card_borrowed_from_the_inner_circle_resolves_and_stays():
    game = played(borrow("innerCircle"), red={"inner": "wares"}).do("borrow wares inner")
    assert (game.influence, game.red_view["playArea"]) == (2, ["probe"])
    assert (game.do("end").red["innerCircle"], game.red["discard"]) == (["wares"], ["probe"])


def test_a_card_borrowed_from_the_market_is_under_the_cap_and_is_then_devoured():
    game = scene(probe(borrow("market", maxCost=3), gain(influence=1)), CHEAP, market="cheap wares")
    assert game.do("play probe").offers() == {"borrow cheap"}
    game.do("borrow cheap")
    assert (game.power, game.influence, game.red_view["devoured"]) == (2, 1, ["cheap"])
    assert game.red_view["market"][:2] == ["wares", "wares"]


def test_a_borrowed_card_counts_as_played_for_focus():
    cards = probe(borrow("innerCircle")), CHEAP, card("Keen", focus(gain(influence=5)), aspect="malice")
    game = scene(*cards, red={"hand": "probe keen", "inner": "cheap"})
    assert game.do("play probe", "borrow cheap inner", "play keen").influence == 5


@pytest.mark.parametrize("effect", [promote("this"), at_end_of_turn(promote("this"))])
def test_a_borrowed_card_cannot_promote_itself(effect):
    cards = probe(borrow("innerCircle")), card("Vain", effect, gain(power=1))
    game = scene(*cards, red={"hand": "probe", "inner": "vain", "discard": "vain"})
    assert game.do("play probe", "borrow vain inner").power == 1
    assert (game.do("end").red["innerCircle"], game.red_view["devoured"]) == (["vain"], [])


FRAIL = card("Frail", pay("devourThis", gain(power=3)), pay("devourThis", gain(power=9)), gain(influence=1))


@pytest.mark.parametrize(("answers", "power"), [(["devour frail this"], 3), (["skip", "skip"], 0)])
def test_a_card_borrowed_from_the_market_can_pay_with_itself_and_is_devoured_once(answers, power):
    game = scene(probe(borrow("market")), FRAIL, market="frail frail").do("play probe", "borrow frail")
    view = game.do(*answers).reloaded().red_view
    assert (game.power, game.influence, game.prompt) == (power, 1, None)
    assert (view["devoured"], view["market"][:2]) == (["frail"], ["wares", "frail"])


def test_a_card_borrowed_from_the_inner_circle_leaves_it_to_pay_and_its_copy_stays():
    game = scene(probe(borrow("innerCircle")), FRAIL, red={"hand": "probe", "inner": "frail frail"})
    game.do("play probe", "borrow frail inner", "devour frail this")
    assert (game.power, game.prompt) == (3, None)
    assert (game.red["innerCircle"], game.red_view["devoured"]) == (["frail"], ["frail"])


def test_a_card_borrowed_from_the_devoured_pile_can_pay_with_itself():
    game = scene(probe(do("buyDevoured"), borrow("market")), FRAIL, devoured="frail")
    game.do("play probe", "borrow frail devoured", "devour frail this")
    assert (game.power, game.reloaded().red_view["devoured"]) == (3, ["frail"])


def test_a_borrowed_card_is_not_in_the_play_area_to_be_promoted():
    game = played(borrow("innerCircle"), promote("played"), red={"inner": "wares"}).do("borrow wares inner")
    assert (game.prompt, game.red["innerCircle"]) == (None, ["wares"])


def test_a_card_cannot_borrow_itself_for_ever():
    game = played(gain(power=1), borrow("innerCircle"), red={"inner": "probe"}).do("borrow probe inner")
    assert (game.prompt, game.power) == (None, 2)


def test_cards_that_borrow_each_other_many_times_over_come_to_an_end():
    many = do("choose", times=20, branches=[[borrow("innerCircle")]] * 2)
    names = ["Ant", "Bee", "Cat", "Dog", "Eel"]
    game = scene(*(card(name, many) for name in names), red={"inner": " ".join(names).lower()}).do("play ant")
    for _ in range(5000):
        if "end" not in game.legal_actions():
            game.play(game.legal_actions()[0])
    assert game.prompt is None

from tests.support.demonweb.scenes import BLUE, at_end_of_turn, card, gain, pay, played, probe, promote, scene

RAISER = probe(at_end_of_turn(promote("played")))


def test_a_promoted_card_leaves_the_deck_for_good_and_scores_its_inner_value():
    game = scene(RAISER, red={"hand": "probe wares"}).do("play probe", "play wares")
    assert (game.red["innerCircle"], game.red["score"]["total"]) == ([], 2)
    game.do("end", "promote wares played")
    assert (game.red["innerCircle"], game.red["discard"], game.red["score"]["total"]) == (
        ["wares"],
        ["probe"],
        4,
    )


def test_a_delayed_promotion_offers_played_cards_but_not_its_source_or_the_hand():
    game = scene(RAISER, red={"hand": "probe coin blade wares"})
    game.do("play coin", "play probe", "play blade", "end")
    assert game.offers() == {"promote coin played", "promote blade played"}


def test_a_lone_promoter_promotes_nothing():
    game = scene(RAISER).do("play probe", "end")
    assert (game.to_move, game.red["innerCircle"]) == (BLUE, [])


def test_two_promoters_may_promote_each_other():
    game = scene(RAISER, card("Other", at_end_of_turn(promote("played")))).do(
        "play probe", "play other", "end"
    )
    assert game.do("promote other played", "promote probe played").red["innerCircle"] == ["other", "probe"]


def test_copies_of_one_promoter_may_promote_each_other():
    for copies in (2, 3):
        game = scene(RAISER, red={"hand": "probe " * copies}).do(*["play probe"] * copies, "end")
        assert game.do(*["promote probe played"] * copies).red["innerCircle"] == ["probe"] * copies


def test_promoting_one_copy_of_a_card_leaves_its_copy_alone():
    game = scene(RAISER, red={"hand": "probe wares wares"})
    game.do("play-all", "play probe", "end", "promote wares played")
    assert (game.red["innerCircle"], game.red["discard"]) == (["wares"], ["probe", "wares"])


def test_a_queued_promotion_survives_its_source_leaving_play():
    game = played(
        at_end_of_turn(promote("played")), pay("devourThis", gain(power=1)), red={"hand": "probe coin"}
    )
    assert game.do("devour probe this", "play coin", "end").offers() == {"promote coin played"}


def test_up_to_two_promotions_can_stop_after_one():
    game = played(at_end_of_turn(promote("played", count=2, upTo=True)), red={"hand": "probe coin coin"})
    assert game.do("play-all", "end", "promote coin played", "skip").red["innerCircle"] == ["coin"]


def test_a_promotion_can_keep_to_an_aspect():
    game = played(at_end_of_turn(promote("played", aspect="ambition")), red={"hand": "probe coin wares"})
    assert game.do("play-all", "end").offers() == {"promote wares played"}


def test_any_number_of_a_creature_type_can_be_promoted():
    cards = (
        probe(at_end_of_turn(promote("played", type="bat", count="all", upTo=True))),
        card("Pip", gain(power=1), type="Bat"),
    )
    game = scene(*cards, red={"hand": "probe pip pip pip coin"}).do("play probe", "play-all", "end")
    assert game.offers() == {"promote pip played", "skip"}
    assert (game.do(*["promote pip played"] * 3).to_move, game.red["innerCircle"]) == (BLUE, ["pip"] * 3)


def test_promoting_the_top_of_the_deck_asks_nothing():
    game = played(promote("deck"), red={"deck": "wares coin"})
    assert (game.red["innerCircle"], game.red["deckSize"], game.prompt) == (["wares"], 1, None)


def test_promoting_the_top_of_an_empty_deck_reshuffles_first():
    game = played(promote("deck"), red={"deck": "", "discard": "blade blade"})
    assert (game.red["innerCircle"], game.red["deckSize"], game.red["discard"]) == (["blade"], 1, [])
    assert played(promote("deck"), red={"deck": ""}).red["innerCircle"] == []


def test_promoting_from_the_discard_pile_never_offers_the_play_area():
    game = scene(probe(promote("discard")), red={"hand": "probe coin", "discard": "wares wares"})
    assert game.do("play coin", "play probe").offers() == {"promote wares discard"}
    assert game.do("promote wares discard").red["discard"] == ["wares"]


def test_a_card_that_promotes_itself_finishes_and_leaves_its_copies_alone():
    game = played(
        promote("this"), promote("this"), gain(power=1), red={"hand": "probe probe", "discard": "probe"}
    )
    assert (game.red["innerCircle"], game.red_view["playArea"], game.power) == (["probe"], [], 1)
    assert (game.red["hand"], game.red["discard"]) == (["probe"], ["probe"])


def test_a_promotion_can_choose_among_this_card_the_hand_and_the_discard_pile():
    game = played(promote("this", "hand", "discard"), red={"hand": "probe coin", "discard": "coin"})
    assert game.offers("promote") == {"probe this", "coin hand", "coin discard"}
    assert (game.do("promote coin hand").red["hand"], game.red["discard"]) == ([], ["coin"])

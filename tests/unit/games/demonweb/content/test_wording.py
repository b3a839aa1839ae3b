"""The text that a card's effects make."""

import pytest

from tilehall.games.demonweb.content.cards import Card
from tilehall.games.demonweb.content.effects import EFFECT_KINDS
from tilehall.games.demonweb.content.wording import card_text


def do(kind, zones=None, **parameters):
    return {"do": kind, **parameters, **({"from": zones} if zones else {})}


def text_of(*effects, reaction=()):
    return card_text(Card.model_validate({"name": "Example", "effects": effects, "reaction": reaction}))


DRAW = do("draw")
POWER = do("gain", power=2)
SPY = do("placeSpy")

EFFECTS_BY_TEXT = {
    "+2 power.": POWER,
    "+1 power and +3 influence.": do("gain", power=1, influence=3),
    "+1 VP for each site you totally control.": do("gain", vp=1, per="totalControlSites"),
    "+1 VP for every 2 sites you control.": do("gain", vp=1, per="controlledSites", every=2),
    "+1 VP for every 3 cards in your inner circle.": do("gain", vp=1, per="innerCircle", every=3),
    "+1 power for every 3 trophies you have.": do("gain", power=1, per="trophies", every=3),
    "+1 influence for each troop this card killed.": do("gain", influence=1, per="kills"),
    "+1 influence for each opponent’s troop there.": do("gain", influence=1, per="troopsThere"),
    "Draw a card.": DRAW,
    "Draw 3 cards.": do("draw", count=3),
    "Draw a card for each spy you have out.": do("draw", per="spies"),
    "Deploy 4 troops.": do("deploy", count=4),
    "Deploy a troop for each marker you hold.": do("deploy", per="markers"),
    "Assassinate a troop.": do("assassinate"),
    "You may assassinate a troop there.": do("assassinate", upTo=True, where="there"),
    "Assassinate 2 neutral troops.": do("assassinate", count=2, neutralOnly=True),
    "Assassinate up to 3 troops at one site.": do("assassinate", count=3, upTo=True, where="oneSite"),
    "Assassinate every troop at one site.": do("assassinate", count="all", where="oneSite"),
    "Supplant 2 troops.": do("supplant", count=2),
    "Supplant a neutral troop anywhere.": do("supplant", neutralOnly=True, where="anywhere"),
    "Move an enemy troop.": do("move"),
    "Move up to 2 enemy troops.": do("move", count=2, upTo=True),
    "Return an opponent’s troop or spy.": do("return"),
    "Return an opponent’s spy.": do("return", piece="spy"),
    "Return 2 of your opponents’ spies.": do("return", piece="spy", count=2),
    "Return one of your troops.": do("return", piece="troop", whose="own"),
    "Return any player’s troop.": do("return", piece="troop", whose="anyone"),
    "Return up to 2 troops or spies of any player.": do("return", count=2, upTo=True, whose="anyone"),
    "Place a spy.": SPY,
    "Place 2 spies.": do("placeSpy", count=2),
    "Redeploy a trophy from the hall of an opponent there.": do("redeploy", hall="there"),
    "Redeploy up to 2 neutral trophies from any hall to anywhere.": do(
        "redeploy", count=2, upTo=True, neutralOnly=True, where="anywhere"
    ),
    "Promote the top card of your deck.": do("promote", ["deck"]),
    "Promote a card from your discard pile.": do("promote", ["discard"]),
    "You may promote this card.": do("promote", ["this"], upTo=True),
    "Promote this card, or a card from your hand or discard pile.": do(
        "promote", ["this", "hand", "discard"]
    ),
    "Promote another played guile card.": do("promote", ["played"], aspect="guile"),
    "Promote up to 2 other played cards.": do("promote", ["played"], count=2, upTo=True),
    "Promote all other played cards.": do("promote", ["played"], count="all"),
    "Promote any number of other played Moth cards.": do(
        "promote", ["played"], count="all", upTo=True, type="Moth"
    ),
    "You may devour a market card.": do("devourMarket", upTo=True),
    "Devour a market card, and put this card in its place.": do("devourMarket", takeSlot=True),
    "Recruit an ambition market card costing 4 or less for free.": do(
        "recruit", aspect="ambition", maxCost=4
    ),
    "Recruit up to 2 market or supply cards costing 3 or less for free.": do(
        "recruit", count=2, upTo=True, maxCost=3, supply=True
    ),
    "Give an opponent 2 junk cards.": do("giveJunk", count=2),
    "Give each opponent a junk card.": do("giveJunk", to="eachOpponent"),
    "Take a junk card.": do("giveJunk", to="self"),
    "Give a junk card to an opponent next to a troop just deployed.": do("giveJunk", to="neighbour"),
    "An opponent discards a card if they hold 4+.": do("forceDiscard"),
    "Each opponent discards a card.": do("forceDiscard", who="eachOpponent", holding=1),
    "Each opponent with a troop there discards a card if they hold 4+.": do("forceDiscard", who="there"),
    "Its owner discards a card if they hold 4+.": do("forceDiscard", who="victim"),
    "Put your deck into your discard pile.": do("dumpDeck"),
    "Play a card from your inner circle, where it stays.": do("borrow", "innerCircle"),
    "Play a market card costing 4 or less, then devour it.": do("borrow", "market", maxCost=4),
    "This turn, the top devoured card counts as part of the market.": do("buyDevoured"),
    "Put this card back on its pile.": do("putBack"),
    "Take back a spy → +2 power, then draw a card.": do("pay", cost="takeBackSpy", then=[POWER, DRAW]),
    "Take back any number of spies → for each, +2 power.": do("pay", cost="takeBackSpies", then=[POWER]),
    "Devour a hand card → +2 power.": do("pay", cost="devourHand", then=[POWER]),
    "Devour this card → +2 power.": do("pay", cost="devourThis", then=[POWER]),
    "Devour an inner-circle card → +2 power.": do("pay", cost="devourInner", then=[POWER]),
    "Discard a card → +2 power.": do("pay", cost="discardHand", then=[POWER]),
    "You may draw a card, then +2 power.": do("may", then=[DRAW, POWER]),
    "You may gain +2 power.": do("may", then=[POWER]),
    "You may deploy a troop.": do("may", then=[do("deploy", upTo=True)]),
    "You may use this: an opponent discards a card if they hold 4+.": do("may", then=[do("forceDiscard")]),
    "Redeploy 2 trophies from the hall of one opponent there.": do("redeploy", count=2, hall="there"),
    "Focus → draw a card.": do("focus", then=[DRAW]),
    "If opponents have a spy there, +2 power.": do("if", have="spiesThere", then=[POWER]),
    "If your inner circle has 4+ cards, +2 power.": do("if", have="innerCircle", atLeast=4, then=[POWER]),
    "If you have 5+ player trophies, +2 power.": do("if", have="playerTrophies", atLeast=5, then=[POWER]),
    "At end of turn, promote another played card.": do("endOfTurn", then=[do("promote", ["played"])]),
}


@pytest.mark.parametrize("line", EFFECTS_BY_TEXT)
def test_an_effect_makes_one_line(line):
    assert text_of(EFFECTS_BY_TEXT[line]) == [line]


def test_every_kind_of_effect_has_an_example():
    assert {effect["do"] for effect in EFFECTS_BY_TEXT.values()} | {"choose"} == set(EFFECT_KINDS)


def test_each_effect_has_a_line_of_its_own():
    assert text_of(SPY, DRAW) == ["Place a spy.", "Draw a card."]


@pytest.mark.parametrize(
    ("times", "heading"),
    [(1, "Choose one:"), (2, "Choose twice, repeats allowed:"), (3, "Choose 3 times, repeats allowed:")],
)
def test_a_choice_has_a_bullet_for_each_branch(times, heading):
    choice = do("choose", times=times, branches=[[POWER], [SPY, DRAW]])
    assert text_of(choice) == [heading, "• +2 power.", "• Place a spy, then draw a card."]


def test_a_choice_inside_another_effect_stays_on_its_line():
    choice = do("choose", branches=[[POWER], [DRAW]])
    assert text_of(do("focus", then=[choice])) == ["Focus → choose one: +2 power; or draw a card."]


def test_a_semicolon_ends_what_a_cost_pays_for():
    paid = do("pay", cost="devourHand", then=[POWER])
    assert text_of(do("focus", then=[paid, DRAW])) == [
        "Focus → devour a hand card → +2 power; then draw a card."
    ]


@pytest.mark.parametrize(
    ("reaction", "words"),
    [
        (do("draw", count=2), "draw 2 cards"),
        (do("promote", ["this"]), "promote this card"),
        (do("giveJunk", to="attacker"), "give them a junk card"),
        (do("forceDiscard", who="attacker", holding=1), "that opponent discards a card"),
    ],
)
def test_a_reaction_comes_last(reaction, words):
    assert text_of(POWER, reaction=[reaction]) == [
        "+2 power.",
        f"If an opponent makes you discard this, {words}.",
    ]

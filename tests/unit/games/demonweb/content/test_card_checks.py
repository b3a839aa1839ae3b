import json

import pytest

import tilehall
from tests.support.demonweb.scenes import (
    at_end_of_turn,
    card,
    choose,
    do,
    focus,
    gain,
    may,
    pack,
    pay,
    probe,
    promote,
)
from tilehall.content.report import BadContent
from tilehall.games.demonweb.content.reading import read_pack

POWER, SPY, STRIKE = gain(power=1), do("placeSpy"), do("assassinate", where="there")
PUNISH = do("forceDiscard", who="attacker")


def faults(*cards, **parts):
    try:
        read_pack(json.dumps(pack(*cards, **parts)).encode())
    except BadContent as refusal:
        return [(fault.part_name, fault.field, fault.cause) for fault in refusal.faults]
    return []


@pytest.mark.parametrize(
    ("faulty", "field", "cause"),
    [
        (probe(STRIKE, SPY), "effects[0]", "no spy is placed"),
        (probe(choose([SPY], [STRIKE])), "effects[0].branches[1][0]", "no spy is placed"),
        (probe(do("giveJunk", to="neighbour")), "effects[0]", "none is deployed"),
        (probe(gain(vp=1, per="kills")), "effects[0]", "none is assassinated"),
        (probe(PUNISH), "effects[0]", "only in a card's reaction"),
        (probe(gain()), "effects[0]", "should gain some"),
        (probe(gain(vp=1, every=2)), "effects[0]", "needs per"),
        (probe(do("assassinate", count="all")), "effects[0]", "oneSite or there"),
        (probe(promote("deck", aspect="guile")), "effects[0]", "face down"),
        (probe(do("devourMarket", takeSlot=True, count=2)), "effects[0]", "only one"),
        (probe(do("putBack")), "effects[0]", "only the junk card"),
        (probe(focus(POWER), aspect=None), "effects[0]", "have an aspect"),
        (probe(at_end_of_turn(POWER)), "effects[0]", "can wait"),
        (probe(at_end_of_turn(may(POWER))), "effects[0]", "can wait"),
        (probe(may(STRIKE)), "effects[0].then[0]", "no spy is placed"),
        (probe(POWER, reaction=[may(POWER)]), "reaction[0]", "a reaction can only"),
        (probe(POWER, reaction=[may(PUNISH), PUNISH]), "reaction", "only one discard"),
        (probe(*[focus(*[POWER] * 6)] * 6), "", "the limit is 40"),
        (probe(choose([POWER], [choose([POWER], [POWER], times=20)], times=20)), "effects", "multiply"),
        (probe(POWER, reaction=[POWER]), "reaction[0]", "a reaction can only"),
        (probe(POWER, reaction=[PUNISH, PUNISH]), "reaction", "only one discard"),
        (probe(POWER, reaction=[do("forceDiscard", who="eachOpponent")]), "reaction", "only one discard"),
        (probe(POWER, cost=None), "cost", "empty"),
        (probe(do("deplyo")), "effects[0].do", "did you mean 'deploy'"),
        (
            probe(pay("takeBackSpy", do("deploy", cuont=2))),
            "effects[0].then[0].cuont",
            "did you mean 'count'",
        ),
        (probe(do("deploy", count=0)), "effects[0].count", "greater than or equal to 1"),
    ],
)
def test_a_faulty_card_is_refused_by_name_field_and_cause(faulty, field, cause):
    [(name, where, why)] = faults(faulty)
    assert (name, where) == ("Probe", field)
    assert cause in why


def test_a_malformed_field_hides_no_other_fault_of_its_card():
    faulty = probe(gain(), do("deploy", count=0), do("putBack"), cost="dear", reaction=[do("jump"), POWER])
    fields = {"cost", "effects[0]", "effects[1].count", "effects[2]", "reaction[0].do", "reaction[1]"}
    assert sorted(field for _, field, _ in faults(faulty)) == sorted(fields)


def test_a_malformed_field_causes_no_false_fault():
    faulty = probe(do("plaecSpy"), STRIKE, focus(POWER), aspect="guiel")
    assert sorted(field for _, field, _ in faults(faulty)) == ["aspect", "effects[0].do"]


def test_half_decks_need_ids_of_their_own_and_cards_enough_for_a_market():
    decks = [
        {"id": "one", "cards": [card("Few", POWER, copies=3)]},
        {"id": "one", "cards": [probe(POWER, copies=3)]},
    ]
    repeated, few = faults(halfDecks=decks)
    assert (repeated[1], few[1]) == ("halfDecks[1].id", "halfDecks[0]")
    assert "6 cards between them; any two half-decks need 7" in few[2]


def test_a_half_deck_of_one_card_plays_if_its_partner_fills_the_market():
    decks = [
        {"id": f"of-{n}", "cards": [card(f"Ware {n}", gain(influence=3), copies=n, cost=0)]} for n in (1, 6)
    ]
    match = tilehall.new("demonweb", 1, map_type="static", pack={"halfDecks": decks})
    assert (len(list(filter(None, match.view(0)["market"]))), len(match.view(0)["marketDeck"])) == (6, 1)
    while not match.outcome:
        actions = match.legal_actions()
        wanted = [action for action in actions if action.startswith(("recruit ware", "start"))]
        match.play(wanted[0] if wanted else "end")
    assert match.view(0)["marketDeck"] == []


def test_the_cards_of_a_lone_half_deck_are_still_checked():
    decks = [{"id": "one", "cards": [probe(STRIKE)]}]
    assert [field for _, field, _ in faults(halfDecks=decks)] == ["halfDecks", "effects[0]"]

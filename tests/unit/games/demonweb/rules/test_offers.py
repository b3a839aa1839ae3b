"""The effect `may`, which makes any effects optional."""

import pytest

from tests.support.demonweb.scenes import at_end_of_turn, card, do, gain, may, played, probe, promote, scene


def test_its_effects_happen_only_if_they_are_accepted_and_the_card_goes_on():
    game = played(may(do("dumpDeck"), gain(power=2)), gain(influence=1))
    assert game.legal_actions() == ("accept", "skip")
    assert (game.do("accept").red["deckSize"], game.power, game.influence) == (0, 2, 1)
    game.undo()
    assert (game.do("skip").red["deckSize"], game.power, game.influence) == (5, 0, 1)


def test_once_accepted_its_effects_are_compulsory():
    game = played(may(do("assassinate")), troops={"Keep": "red blue"}).reloaded()
    assert game.do("accept").offers() == {"assassinate Keep blue"}


def test_it_asks_nothing_if_it_could_do_nothing():
    game = played(may(do("assassinate")))
    assert game.prompt is None
    assert "it could do nothing" in game.log_texts("skip")[0]


def test_a_spy_is_shown_where_an_optional_follow_up_has_a_target():
    game = played(do("placeSpy"), may(do("assassinate", where="there")), troops={"Well": "blue"})
    assert game.prompt["promising"] == ["T.Well"]


def test_at_the_end_of_a_turn_it_waits_with_its_own_kind():
    counting = at_end_of_turn(gain(vp=1, per="innerCircle"))
    game = played(counting, at_end_of_turn(may(promote("this"))))
    assert game.do("end", "accept").red["vp"] == 1


@pytest.mark.parametrize(("answer", "inner"), [("accept", ["wary"]), ("skip", [])])
def test_a_reaction_can_be_optional_and_never_promotes_a_copy(answer, inner):
    wary = card("Wary", gain(power=1), reaction=[may(promote("this")), may(promote("this"))])
    blue = {"hand": "wary", "discard": "wary"}
    game = scene(probe(do("forceDiscard", holding=1)), wary, blue=blue).do(
        "play probe", "discard wary", answer
    )
    if not inner:
        game.do("skip")
    assert (game.blue["innerCircle"], game.prompt) == (inner, None)

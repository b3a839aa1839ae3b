import pytest

import tilehall
from tests.support.demonweb.scenes import (
    RED,
    at_end_of_turn,
    borrow,
    card,
    do,
    focus,
    gain,
    probe,
    promote,
    scene,
)


def undo_all(game):
    while game.can_undo:
        game.undo()
    return [step.action for step in game.steps]


def test_plays_focus_map_actions_gems_and_supply_recruits_can_all_be_undone():
    cards = probe(focus(do("placeSpy"))), card("Kin", gain(power=5, influence=2))
    game = scene(*cards, troops={"nook": "red", "Keep": "blue"})
    start = game.snapshot()
    game.do("play probe", "show kin", "spy Oak")
    game.do("play-all", "assassinate Keep blue", "deploy Keep", "take-gem nook")
    assert (undo_all(game.do("recruit purse")), game.snapshot()) == ([], start)


@pytest.mark.parametrize(
    ("effect", "actions"),
    [
        (do("draw"), []),
        (promote("deck"), []),
        (do("recruit"), ["recruit wares"]),
        (do("devourMarket"), ["devour wares market"]),
        (borrow("market"), ["borrow wares"]),
        (do("forceDiscard"), ["discard coin"]),
    ],
)
def test_undo_goes_back_to_the_last_thing_revealed(effect, actions):
    game = scene(probe(effect), red={"hand": "probe blade"})
    game.do("play probe", *actions, "play blade", "deploy Keep")
    assert undo_all(game) == ["play probe", *actions]
    with pytest.raises(tilehall.IllegalAction, match="revealed"):
        game.undo()


def test_junk_promoted_from_the_deck_was_still_revealed():
    assert not scene(probe(promote("deck")), red={"deck": "web"}).do("play probe").can_undo


def test_the_end_of_a_turn_stops_undo_even_with_no_card_to_draw():
    assert undo_all(scene(red={"deck": ""}).do("end", "play coin")) == ["end"]


def test_a_draw_that_finds_nothing_does_not_stop_undo():
    assert undo_all(scene(probe(do("draw")), red={"deck": ""}).do("play probe")) == []


def test_undo_brings_an_open_prompt_back():
    game = scene(probe(do("move"), gain(power=1)), troops={"Keep": "red blue"})
    prompts = [
        (game.do(action).red_view, game.offers()) for action in ("play probe", "move Keep blue", "to pit")
    ]
    for prompt in reversed(prompts[:-1]):
        game.undo()
        assert (game.red_view, game.offers()) == prompt
        assert game.prompt is not None


def test_ending_a_turn_can_be_taken_back_while_its_prompt_is_open():
    game = scene(probe(at_end_of_turn(promote("played"))), red={"hand": "probe coin blade"})
    game.do("play probe", "play coin", "end").undo()
    assert game.do("play blade", "end").offers("promote") == {"coin played", "blade played"}


def test_an_attack_can_be_taken_back_until_its_victim_answers():
    game = scene(probe(do("forceDiscard"))).do("play probe")
    game.undo()
    assert (game.to_move, game.red["hand"]) == (RED, ["probe"])


def test_undoing_a_last_troop_takes_back_the_last_round():
    game = scene(power=1, red={"barracks": 1}).do("deploy Keep")
    game.undo()
    assert not game.do("end", "end").is_over

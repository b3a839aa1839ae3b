"""Two positions that differ only in what a seat cannot see look the same to it."""

from functools import cache

import pytest

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tests.support.demonweb.scenes import BLUE, RED, card, do, focus, gain, probe, promote, scene
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.easy import EasyBot
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.rules.state import DemonwebState

DECKS = [deck.id for deck in shipped_pack().half_decks]
GAMES = {
    "hexes": lambda: {"players": 2, "half_decks": DECKS[:2]},
    "static": lambda: {"players": 4, "map_type": "static", "half_decks": DECKS[2:]},
    "any cards": lambda: random_pack_options(Rng(1)),
    "other cards": lambda: random_pack_options(Rng(2)),
}


@cache
def sampled_states(name):
    """A match, and states from all through it, each with the action taken next."""
    match, rng = tilehall.new("demonweb", seed=7, **GAMES[name]()), Rng(8)
    state, prompts, others = match.start.copy(), [], []
    while state.to_move is not None and len(others) < 1000:
        actions = state.legal_actions()
        # Turns that end late play more cards.
        action = rng.choice([action for action in actions if action != "end"] or actions)
        (prompts if state.position.turn.stack else others).append((state.copy(), action))
        state.apply(action)
    assert len(prompts) > 10
    rng.shuffle(prompts)
    rng.shuffle(others)
    return match, prompts[:60] + others[:60]


def with_other_secrets(state, viewer, rng):
    """With another seed, every deck in another order, and other players' hands dealt again."""
    position = state.position.copy()
    position.rng = Rng(rng.below(10**9), rng.below(99))
    rng.shuffle(position.market_deck)
    for seat, player in enumerate(position.players):
        held = 0 if seat == viewer else len(player.hand)
        cards = player.deck + player.hand[:held]
        rng.shuffle(cards)
        player.deck, player.hand = cards[held:], sorted(cards[:held] + player.hand[held:])
    return DemonwebState(position)


@pytest.mark.parametrize("name", GAMES)
def test_other_hands_the_order_of_decks_and_the_seed_do_not_show_in_a_view(name):
    (match, found), rng = sampled_states(name), Rng(1)
    for state, _ in found:
        for viewer in (None, *range(match.seats)):
            other_state = with_other_secrets(state, viewer, rng)
            assert other_state.snapshot() != state.snapshot()
            # As text, since the order of keys could tell too.
            assert repr(other_state.view(viewer)) == repr(state.view(viewer))
        assert str(with_other_secrets(state, None, rng)) == str(state)


@pytest.mark.parametrize("name", GAMES)
def test_the_actions_on_offer_and_the_easy_bots_choice_follow_from_the_view(name):
    (match, found), rng = sampled_states(name), Rng(1)
    for state, _ in found:
        seat = state.to_move
        other_state = with_other_secrets(state, seat, rng)
        assert other_state.legal_actions() == state.legal_actions()
        choices = {
            EasyBot(match.setup, Rng(3)).choose(one.view(seat), one.legal_actions())
            for one in (state, other_state)
        }
        assert len(choices) == 1


@pytest.mark.parametrize("name", GAMES)
def test_events_differ_only_from_where_a_hidden_card_comes_up(name):
    (_, found), rng = sampled_states(name), Rng(1)
    for state, action in found:
        events = state.copy().apply(action)
        others = with_other_secrets(state, state.to_move, rng).apply(action)
        for number, (event, other) in enumerate(zip(events, others, strict=False)):
            if event != other:
                # A card is turned up, or one just drawn decides what the rest of the card does.
                turned_up = event.kind in ("refill", "promote", "put-back") and event.reveals
                drawn = any(one.kind == "draw" for one in events[:number]) and action != "end"
                assert turned_up or drawn, (event, other)
                break
        else:
            assert len(events) == len(others)


@pytest.mark.parametrize("name", GAMES)
def test_an_action_that_can_be_undone_shows_its_player_nothing_hidden(name):
    (_, found), rng = sampled_states(name), Rng(1)
    for state, action in found:
        seat, played = state.to_move, state.copy()
        other_state, events = with_other_secrets(state, seat, rng), played.apply(action)
        if not any(event.reveals for event in events):
            assert (other_state.apply(action), other_state.view(seat)) == (events, played.view(seat))


def test_drawing_shuffling_and_dumping_name_no_card():
    red = {"hand": "probe", "deck": "secret", "discard": "secret secret secret"}
    game = scene(probe(do("draw", count=2), do("dumpDeck")), card("Secret", gain(power=1)), red=red)
    log = game.do("play probe", "end").log(BLUE)
    assert {"draw", "shuffle", "dump"} <= {event["kind"] for event in log}
    assert "secret" not in str(log).lower()


def test_only_the_player_asked_sees_where_a_hand_card_would_give_a_target():
    cards = probe(do("placeSpy"), focus(do("assassinate", where="there"))), card("Kin", gain(power=1))
    game = scene(*cards, troops={"Well": "blue"}).do("play probe")
    assert [game.view(seat)["prompt"]["promising"] for seat in (RED, BLUE, None)] == [["T.Well"], [], []]


def test_a_guess_at_a_hand_can_answer_the_prompt_that_is_open():
    game = scene(probe(promote("hand", aspect="ambition")), red={"hand": "probe wares"}).do("play probe")
    for seed in range(10):
        guess = game.game.sample(game.setup, game.view(BLUE), Rng(seed))
        assert (guess.view(BLUE), guess.legal_actions()) == (game.view(BLUE), ("promote wares hand",))

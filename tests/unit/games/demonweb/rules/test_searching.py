"""What a search relies on: `advance` plays as `apply` does, and `key` tells positions apart."""

import json
from itertools import combinations

import pytest

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tests.support.demonweb.scenes import at_end_of_turn, card, do, gain, promote, scene
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.rules.position import CardPlay, Player, Position, Turn

PAIRS = list(combinations([deck.id for deck in shipped_pack().half_decks], 2))


def check_advance(match, rng, steps):
    told, quiet = match.start.copy(), match.start.copy()
    for step in range(steps):
        if told.to_move is None:
            break
        action = rng.choice(told.legal_actions())
        events = told.apply(action)
        quiet.advance(action)
        assert (quiet.legal_actions(), quiet.key()) == (told.legal_actions(), told.key())
        # The planners' budgets depend on this count.
        assert len(quiet.position.untold) == len(events)
        if step % 5 == 0:
            assert quiet.snapshot() == told.snapshot()
    assert (quiet.snapshot(), quiet.outcome) == (told.snapshot(), told.outcome)


@pytest.mark.parametrize(("seed", "decks"), list(enumerate(PAIRS)))
def test_advance_equals_apply_with_the_shipped_cards(seed, decks):
    match = tilehall.new("demonweb", seed=seed, players=2 + seed % 3, half_decks=decks)
    check_advance(match, Rng(seed), steps=1500)


@pytest.mark.parametrize("seed", range(8))
def test_advance_equals_apply_with_random_cards(seed):
    rng = Rng(seed)
    check_advance(tilehall.new("demonweb", seed=seed, **random_pack_options(rng)), rng, steps=300)


def test_advance_leaves_the_events_of_an_earlier_action_alone():
    state = scene(card("Probe", gain(vp=1))).start.copy()
    events = state.apply("play probe")
    before = events[:]
    state.advance("end")
    assert events == before


def after(game, *actions):
    state = game.start.copy()
    for action in actions:
        state.advance(action)
    return state


def test_the_key_ignores_the_order_of_plays_and_purchases():
    cards = card("One", gain(vp=1), at_end_of_turn(promote("played"))), card("Two", gain(vp=2))
    game = scene(*cards, market="one two wares", influence=6)
    one = after(game, "play one", "play two", "recruit one", "recruit two")
    other = after(game, "recruit two", "play two", "recruit one", "play one")
    assert one.snapshot() != other.snapshot()
    assert len({one.key(), other.key()}) == 1


def test_the_key_keeps_the_order_of_delayed_effects():
    cards = card("One", at_end_of_turn(promote("played"))), card("Two", at_end_of_turn(promote("played")))
    game = scene(*cards)
    one, other = after(game, "play one", "play two"), after(game, "play two", "play one")
    assert one.key() != other.key()
    one.advance("end")
    other.advance("end")
    assert set(one.legal_actions()) != set(other.legal_actions())


def changed(value):
    match value:
        case bool():
            return not value
        case int():
            return value + 1
        case list():
            return value[1:] if value else ["coin"]
        case dict():
            return {name: count + 1 for name, count in value.items()}
    return "other" if isinstance(value, str) else (0, 0)


@pytest.mark.parametrize(
    ("kind", "find", "checked_elsewhere"),
    [
        (Position, lambda position: position, "board content events players rng turn untold"),
        (Player, lambda position: position.players[1], ""),
        (Turn, lambda position: position.turn, "delayed"),
        (CardPlay, lambda position: position.turn.stack[0], "index"),
    ],
)
def test_the_key_depends_on_every_field(kind, find, checked_elsewhere):
    state = after(scene(card("Probe", do("deploy"))), "play probe")
    for name in set(kind.__slots__) - set(checked_elsewhere.split()):
        other = state.copy()
        part = find(other.position)
        setattr(part, name, changed(getattr(part, name)))
        assert other.key() != state.key(), name


def without_order(state):
    """The parts of a snapshot that do not depend on the order of this turn's actions."""
    snapshot = state.snapshot()
    turn = snapshot["turn"]
    turn["gone"] = sorted(turn["plays"][index] for index in turn["gone"])
    for play in turn["stack"] + turn["delayed"]:
        del play["index"]
    for pile in turn["plays"], snapshot["market"], *(player["innerCircle"] for player in snapshot["players"]):
        pile.sort(key=str)
    return json.dumps(snapshot)


def transpositions(start, rng):
    """Pairs of states with equal keys, which short random walks reached by different actions."""
    seen = {}
    for _ in range(12):
        state, path = start.copy(), ()
        while len(path) < 6 and (actions := [it for it in state.legal_actions() if it != "end"]):
            path += (rng.choice(actions[:4]),)
            state.advance(path[-1])
            first_path, first = seen.setdefault(state.key(), (path, state.copy()))
            if first_path != path:
                yield first.copy(), state.copy()
                break


def check_transpositions(seed):
    """Returns how many it found, which with random cards may be none."""
    rng, found = Rng(seed), 0
    options = random_pack_options(rng) if seed % 2 else {"half_decks": PAIRS[seed % len(PAIRS)]}
    state = tilehall.new("demonweb", seed=seed, **options).start.copy()
    for step in range(300):
        if state.to_move is None:
            break
        for one, other in transpositions(state, rng) if step % 20 == 0 else ():
            found += 1
            for _ in range(12):
                assert (sorted(one.legal_actions()), one.key()) == (
                    sorted(other.legal_actions()),
                    other.key(),
                )
                if one.to_move is not None:
                    one.advance(action := rng.choice(one.legal_actions()))
                    other.advance(action)
            assert without_order(one) == without_order(other)
        state.advance(rng.choice(state.legal_actions()))
    return found


def test_states_with_equal_keys_play_on_alike():
    assert sum(map(check_transpositions, range(8))) > 100

"""Whatever cards a pack may hold, they can be played, shown, saved and guessed at."""

import json
from itertools import islice

import pytest

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tests.support.soak import checked_play
from tilehall.core.rng import Rng


def check_state(match, state, rng):
    restored = match.game.restore(match.setup, json.loads(json.dumps(state.snapshot())))
    assert (restored.snapshot(), restored.legal_actions()) == (state.snapshot(), state.legal_actions())
    seat = rng.choice([None, *range(match.seats)])
    guess = match.game.sample(match.setup, state.view(seat), rng)
    assert guess.view(seat) == state.view(seat)
    if guess.to_move is not None:
        action = rng.choice(state.legal_actions())
        other_state = state.copy()
        assert (restored.apply(action), restored.snapshot()) == (
            other_state.apply(action),
            other_state.snapshot(),
        )
        guess.apply(rng.choice(guess.legal_actions()))


def play_any_cards(seed, every=15):
    rng = Rng(seed)
    match = tilehall.new("demonweb", seed=seed, **random_pack_options(rng))
    match.display()
    levels = ["easy", *["random"] * (match.seats - 1)]
    for state in islice(checked_play(match, levels), 400):
        assert len(set(state.legal_actions())) == len(state.legal_actions())
        if not rng.below(every):
            check_state(match, state, rng)
    return state


@pytest.mark.parametrize("seed", range(30))
def test_random_cards_never_break_the_rules(seed):
    assert play_any_cards(seed).position.round > 0

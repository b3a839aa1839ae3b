"""Plays one game between two planners, and returns its positions as rows for the regression."""

import numpy as np

import tilehall
from scripts.tuning.tunable import TunableGame
from tilehall.arena.regression import TrainingGame
from tilehall.core.planning import QUICK
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights

# Each bot's weights are changed at random by up to this share, so that the games cover more styles of play.
_WEIGHT_JITTER = 0.25


def _jittered(weights: Weights, rng: Rng) -> Weights:
    factors = {name: 1 + _WEIGHT_JITTER * (rng.below(2001) / 1000 - 1) for name in weights}
    return {name: [weight * factors[name] for weight in each] for name, each in weights.items()}


def play(tunable: TunableGame, weights: Weights, seed: int) -> TrainingGame:
    match = tilehall.new(tunable.name, seed=seed, **tunable.options(seed))
    rng, state, rows = Rng(~seed), match.start.copy(), []
    bots = [tunable.bot(match.setup, rng, _jittered(weights, rng)) for _ in range(match.seats)]
    for bot in bots:
        # Many quick games improve the weights more than a few deeply searched ones.
        bot.effort = QUICK
    last = None
    while (seat := state.to_move) is not None:
        events = state.apply(bots[seat].choose(state.view(seat), state.legal_actions()))
        for next_seat in (event.data["seat"] for event in events if event.kind == "turn"):
            if state.to_move is not None:
                rows.append(tunable.row(state, last := 1 - next_seat))
    assert state.outcome is not None
    assert last is not None
    features, known = zip(*rows, strict=True)
    return TrainingGame(
        np.array(features, float), np.array(known, float), tunable.result(state.outcome, last)
    )

"""One game between two planners, kept as rows to learn from."""

import numpy as np

import tilehall
from scripts.tuning.tunable import TunableGame
from tilehall.arena.regression import Game
from tilehall.core.planning import QUICK
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights

# Each bot's tastes are this far off, so that the games also show what comes of other tastes.
_WHIM = 0.25


def _with_whims(weights: Weights, rng: Rng) -> Weights:
    factors = {name: 1 + _WHIM * (rng.below(2001) / 1000 - 1) for name in weights}
    return {name: [weight * factors[name] for weight in each] for name, each in weights.items()}


def play(tunable: TunableGame, weights: Weights, seed: int) -> Game:
    match = tilehall.new(tunable.name, seed=seed, **tunable.options(seed))
    rng, state, rows = Rng(~seed), match.start.copy(), []
    bots = [tunable.bot(match.setup, rng, _with_whims(weights, rng)) for _ in range(match.seats)]
    for bot in bots:
        # More games teach more than deeper ones.
        bot.effort = QUICK
    last = None
    while (seat := state.to_move) is not None:
        events = state.apply(bots[seat].choose(state.view(seat), state.legal_actions()))
        for begun in (event.data["seat"] for event in events if event.kind == "turn"):
            if state.to_move is not None:
                rows.append(tunable.row(state, last := 1 - begun))
    assert state.outcome is not None
    assert last is not None
    features, known = zip(*rows, strict=True)
    return Game(np.array(features, float), np.array(known, float), tunable.result(state.outcome, last))

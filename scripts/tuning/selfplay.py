"""Plays one game between two planners, and returns the network's inputs at the end of each turn."""

from collections.abc import Sequence
from typing import Any

import numpy as np

import tilehall
from scripts.tuning.fitting import Turns
from scripts.tuning.tunable import TunableGame
from tilehall.core.game import State
from tilehall.core.network import Inputs, Network
from tilehall.core.planning import QUICK, Budget, Planner
from tilehall.core.rng import Rng

# One action in so many is swapped for another of its kind, so that the games also show what mistakes cost.
_MISTAKE_EVERY = 60


def _plan(bot: Planner[Any], state: State, seat: int) -> Sequence[str]:
    """Many quick games teach more than a few deeply searched ones."""
    guess = bot.imagine(state.view(seat), bot.rng)
    outlook = bot.outlook(guess, seat)
    if opening := outlook.opening(guess):
        return [opening]
    return bot.best_plan(outlook, guess, QUICK, Budget(QUICK.most_work)).actions


def play(tunable: TunableGame, network: Network | None, seed: int) -> Turns:
    match, rng = tilehall.new(tunable.name, seed=seed, **tunable.options(seed)), Rng(~seed)
    bot, read, judge = (
        tunable.bot(match.setup, rng, network),
        tunable.reader(match.setup),
        match.game.judge(match.setup),
    )
    assert judge
    state, rows, plan, last = match.start.copy(), list[Inputs](), list[str](), 0
    while (seat := state.to_move) is not None:
        turn, plan = judge.turn(state), plan or list(_plan(bot, state, seat))
        action = plan.pop(0)
        if not rng.below(_MISTAKE_EVERY):
            alike = [it for it in state.legal_actions() if it.split(" ")[0] == action.split(" ")[0]]
            action, plan = rng.choice(alike), []
        if any(event.reveals for event in state.apply(action)) or state.to_move != seat:
            plan = []
        if turn and judge.turn(state) not in (turn, None):
            rows.append(read(state, last := turn.seat))
    assert state.outcome
    parts, totals, phases, known = zip(*rows, strict=True)
    return Turns(
        np.array([part for each in parts for part in each], np.float16),
        np.array(list(map(len, parts))),
        np.array(totals, np.float32),
        np.array(phases, np.float32),
        np.array(known, np.float32),
        tunable.result(state.outcome, last),
    )

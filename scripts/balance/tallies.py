"""Counting what happened in recorded games."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from tilehall.core.events import Step
from tilehall.core.game import State
from tilehall.core.match import Match


def replayed(match: Match) -> Iterator[tuple[State, Step]]:
    """Each step, with the state in which it was chosen."""
    state = match.start.copy()
    for step in match.steps:
        yield state, step
        state.apply(step.action)


def share_of_win(match: Match, seat: int) -> float:
    assert match.outcome is not None
    return (seat in match.outcome.winners) / len(match.outcome.winners)


class Rates(defaultdict[str, list[float]]):
    def __init__(self) -> None:
        super().__init__(list)

    def shown(self, name: str) -> str:
        return f"{np.mean(self[name]):4.0%} of {len(self[name]):4}" if self[name] else " " * 12

"""Helpers for counting what happened in recorded games."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from tilehall.core.events import Step
from tilehall.core.game import State
from tilehall.core.match import Match


def replayed(match: Match) -> Iterator[tuple[State, Step]]:
    """Yields each step, with the state in which it was chosen."""
    state = match.start.copy()
    for step in match.steps:
        yield state, step
        state.apply(step.action)


def share_of_win(match: Match, seat: int) -> float:
    """1 for a sole winner, a fraction for a shared win, and 0 for a loss."""
    assert match.outcome is not None
    return (seat in match.outcome.winners) / len(match.outcome.winners)


class Rates(defaultdict[str, list[float]]):
    """Lists of results between 0 and 1, by name."""

    def __init__(self) -> None:
        super().__init__(list)

    def shown(self, name: str) -> str:
        """Formats the mean and the count of that name's results."""
        return f"{np.mean(self[name]):4.0%} of {len(self[name]):4}" if self[name] else " " * 12

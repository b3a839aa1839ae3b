"""Counting what happened in recorded games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt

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


def effects(rows: Sequence[Mapping[str, float]], results: Sequence[float]) -> dict[str, tuple[float, float]]:
    """What one more of each thing goes with, the rest being equal, and the half-width of its 95% interval."""
    names = sorted({name for row in rows for name in row})
    counts = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    # The ridge only keeps a thing that was seen once or twice from looking decisive.
    inverse = np.linalg.inv(counts.T @ counts + 2 * np.eye(len(names)))
    found = inverse @ counts.T @ results
    spread = np.sum((results - counts @ found) ** 2) / max(1, len(rows) - len(names))
    return {name: (found[at], 1.96 * sqrt(spread * inverse[at, at])) for at, name in enumerate(names)}

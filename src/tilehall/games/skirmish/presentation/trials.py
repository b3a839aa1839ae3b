"""Plays actions on copies of a duel, once for each way that chance could go. Forecasts come from these."""

from collections.abc import Container
from math import prod
from typing import NamedTuple

from tilehall.games.skirmish.rules.state import DuelState

MAX_OUTCOMES = 16
# Guides are made after every action, so a pack's long chains must not hold up a server.
# A trial counts 1, and more for its events.
_MAX_WORK = 700
_EVENTS_PER_WORK = 8


class Trial(NamedTuple):
    results: list[DuelState]
    """The duel after the action, for each outcome. It is empty if there was no time left to try it."""
    is_complete: bool = True
    """Whether every outcome was tried. If there are too many, some that differ widely are."""
    vanished: Container[int] = ()
    """The ids of the units that leave the board without dying."""

    @property
    def is_certain(self) -> bool:
        return len(self.results) == 1 and self.is_complete


class Trials:
    """The trials of one position. They never draw on its generator, so they cannot tell what will happen."""

    def __init__(self, duel: DuelState) -> None:
        self.duel = duel
        self.done: dict[str, Trial] = {}
        self._work = 0.0
        self._vanished: set[int] = set()

    @property
    def is_spent(self) -> bool:
        return self._work >= _MAX_WORK

    def of(self, action: str) -> Trial:
        if action not in self.done:
            self._vanished = set()
            results, is_complete = ([], False) if self.is_spent else self._try(action)
            self.done[action] = Trial(results, is_complete, self._vanished)
        return self.done[action]

    def _try(self, action: str) -> tuple[list[DuelState], bool]:
        """It gives no results if time runs out, since the first few outcomes would look certain."""
        first, sizes = self._play(action, [])
        if not sizes:
            return [first], True
        results, picks = [first], [0] * len(sizes)
        if prod(sizes) > MAX_OUTCOMES:
            # Picking the same option every time gives each unit its worst and its best.
            for pick in range(1, min(max(sizes), MAX_OUTCOMES)):
                if self.is_spent:
                    return [], False
                results.append(self._play(action, [], otherwise=pick)[0])
            return results, False
        while True:
            # The picks count up like the digits of a number, whose later digits depend on the earlier.
            while picks and picks[-1] + 1 == sizes[len(picks) - 1]:
                picks.pop()
            if not picks or len(results) > 2 * MAX_OUTCOMES:
                return results, not picks
            if self.is_spent:
                return [], False
            picks[-1] += 1
            after, sizes = self._play(action, picks)
            results.append(after)
            picks += [0] * (len(sizes) - len(picks))

    def _play(self, action: str, picks: list[int], otherwise: int = 0) -> tuple[DuelState, list[int]]:
        """Returns the duel after the action, and the number of options at each turn of chance."""
        after, sizes = self.duel.copy(), list[int]()

        def choose(size: int) -> int:
            sizes.append(size)
            return picks[len(sizes) - 1] if len(sizes) <= len(picks) else otherwise % size

        events = after.perform(action, choose)
        self._work += 1 + len(events) / _EVENTS_PER_WORK
        self._vanished.update([event.data["unit"] for event in events if event.kind == "vanish"])
        return after, sizes

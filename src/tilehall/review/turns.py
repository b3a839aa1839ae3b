"""Splits a match's steps into turns."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tilehall.core.events import ASKS, RESIGNS
from tilehall.core.game import State
from tilehall.core.judge import Judge, Turn
from tilehall.core.match import Match


class PlayedTurn(NamedTuple):
    turn: Turn | None
    """It is None for steps outside any turn, such as choosing decks."""
    steps: range
    start: State
    end: State


def states_from(match: Match, step: int, state: State) -> Iterator[State]:
    """The state after each step from this one. It is one object, which is played on."""
    for played in match.steps[step:]:
        if played.action not in (ASKS, RESIGNS):
            state.advance(played.action)
        yield state


def state_at(match: Match, step: int) -> State:
    """The state after that many steps, which must be at least `match.base.step`."""
    state = match.base.state.copy()
    for _ in zip(range(match.base.step, step), states_from(match, match.base.step, state), strict=False):
        pass
    return state


def turns_of(match: Match, judge: Judge[Any]) -> Iterator[PlayedTurn]:
    """The turns that were played under today's rules."""
    first, start = match.base
    for step, state in enumerate(states_from(match, first, start.copy()), first + 1):
        if judge.turn(state) != judge.turn(start) or step == len(match.steps):
            yield PlayedTurn(judge.turn(start), range(first, step), start, end := state.copy())
            first, start = step, end

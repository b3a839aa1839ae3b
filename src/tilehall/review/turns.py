"""Splits a match's steps into turns."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tilehall.core.events import ASKS, RESIGNS, Step
from tilehall.core.game import State
from tilehall.core.judge import Judge, Turn
from tilehall.core.match import Match


class PlayedTurn(NamedTuple):
    turn: Turn | None
    """It is None for steps outside any turn, such as choosing decks."""
    steps: range
    start: State
    end: State


def _advance(state: State, step: Step) -> None:
    if step.action not in (ASKS, RESIGNS):
        state.advance(step.action)


def match_from(played: Match, step: int) -> Match:
    """A new match that starts where this one stood after that many steps."""
    return Match(played.game, played.setup, played.seed, state_at(played, step))


def state_at(match: Match, step: int) -> State:
    """The state after that many steps, which must be at least `match.base.step`."""
    state = match.base.state.copy()
    for played in match.steps[match.base.step : step]:
        _advance(state, played)
    return state


def turns_of(match: Match, judge: Judge[Any]) -> Iterator[PlayedTurn]:
    """The turns that were played under today's rules."""
    first, start = match.base
    state = start.copy()
    for step, played in enumerate(match.steps[first:], first + 1):
        _advance(state, played)
        if judge.turn(state) != judge.turn(start) or step == len(match.steps):
            yield PlayedTurn(judge.turn(start), range(first, step), start, end := state.copy())
            first, start = step, end

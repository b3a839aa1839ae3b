"""Puts a better line into words, beside what was played."""

from collections import Counter
from collections.abc import Sequence

from tilehall.core.game import State
from tilehall.core.match import Match

_MOST_NAMED = 5


def action_texts(match: Match, start: State, line: Sequence[str]) -> list[str]:
    state, texts = start.copy(), []
    for action in line:
        texts.append(match.game.suggestion(match.setup, state.view(state.to_move), action).text)
        state.advance(action)
    return texts


def advice(better: Sequence[str], played: Sequence[str], later: Sequence[str], *, wins: bool) -> str:
    """Takes the `action_texts` of both lines and of the rest of the turn, and names only what differs."""
    if wins:
        return f"This would have won: {_listed(Counter(better))}."
    missed = Counter(better) - Counter([*played, *later])
    wasted = Counter(played) - Counter(better)
    if missed and wasted:
        return f"Better: {_listed(missed)}. Played instead: {_listed(wasted)}."
    if missed:
        return f"Better: {_listed(missed)}."
    if wasted and Counter(better) <= Counter(played):
        return f"Better left out: {_listed(wasted)}."
    return f"Better in this order: {_listed(Counter(better))}."


def _listed(texts: Counter[str]) -> str:
    times = {1: "", 2: " twice"}
    named = [
        text[:1].lower() + text[1:] + times.get(count, f" {count} times") for text, count in texts.items()
    ]
    if len(named) > _MOST_NAMED + 1:
        named[_MOST_NAMED:] = [f"take {len(named) - _MOST_NAMED} more steps"]
    *others, last = named
    return f"{', '.join(others)} and {last}" if others else last

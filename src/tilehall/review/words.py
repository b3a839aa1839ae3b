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


def advice(better: Sequence[str], played: Sequence[str], *, wins: bool) -> str:
    """Takes each line's `action_texts`, and names only what the other line lacks."""
    if wins:
        return f"This would have won: {_listed(Counter(better))}."
    missed, wasted = Counter(better) - Counter(played), Counter(played) - Counter(better)
    if not missed and not wasted:
        return f"This order was better: {_listed(Counter(better))}."
    if not missed:
        return f"It was better not to {_listed(wasted)}."
    return f"It was better to {_listed(missed)}." + f" The choice was to {_listed(wasted)}." * bool(wasted)


def _listed(texts: Counter[str]) -> str:
    times = {1: "", 2: " twice"}
    named = [
        text[:1].lower() + text[1:] + times.get(count, f" {count} times") for text, count in texts.items()
    ]
    if len(named) > _MOST_NAMED + 1:
        named[_MOST_NAMED:] = [f"take {len(named) - _MOST_NAMED} more steps"]
    *others, last = named
    return f"{', '.join(others)} and {last}" if others else last

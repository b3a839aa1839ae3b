"""Quotes a user's value in a message, and suggests the name that they may have meant."""

import reprlib
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from tilehall.core.text import printable

_LONGEST_QUOTE = 60

# Plain repr would spell out a huge or endlessly nested value before it could be cut.
_BRIEF = reprlib.Repr()
_BRIEF.maxlevel, _BRIEF.maxstring = 2, _LONGEST_QUOTE


def quote(value: object) -> str:
    """A user's value, short and with control characters escaped."""
    text = _BRIEF.repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_lower = {name.lower(): name for name in known}
    close = get_close_matches(word.lower()[:_LONGEST_QUOTE], by_lower, n=1)
    return by_lower[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word: the nearest known one, or else all of them."""
    names = list(known)
    if close := nearest(word, names):
        return f"did you mean {close!r}?"
    return f"choose from {listed(names)}" if names else "there are none"


def listed(names: Sequence[str], most: int = 12) -> str:
    return printable(", ".join(name[:_LONGEST_QUOTE] for name in names[:most])) + (
        f" and {len(names) - most} more" if len(names) > most else ""
    )

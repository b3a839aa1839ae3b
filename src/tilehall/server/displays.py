"""The display data of the tables joined most lately. It is slow to make, and too large to keep for all."""

from tilehall.core.match import Match
from tilehall.server.jsontext import to_text

_MOST = 32
_kept: dict[str, str] = {}


def display_text(table_id: str, match: Match) -> str:
    text = _kept[table_id] = _kept.pop(table_id, "") or to_text(match.display())
    if len(_kept) > _MOST:
        del _kept[next(iter(_kept))]
    return text

"""The display data of the tables joined most lately. It is slow to make, and too large to keep for all."""

from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.server.jobs.shares import in_thread

_MOST = 32
_kept: dict[str, str] = {}


def display_text(table_id: str, match: Match) -> str:
    return _keep(table_id, _kept.get(table_id) or to_text(match.display()))


async def prepare_display(table_id: str, match: Match) -> None:
    """Make it in a thread, so that the `display_text` which follows holds up no other table."""
    if table_id not in _kept:
        _keep(table_id, await in_thread(lambda: to_text(match.display())))


def _keep(table_id: str, text: str) -> str:
    _kept.pop(table_id, None)
    _kept[table_id] = text
    if len(_kept) > _MOST:
        del _kept[next(iter(_kept))]
    return text

"""The difference between two states of a table, so that a socket carries only what changed."""

from collections.abc import Iterator, Mapping
from typing import Any

from tilehall.server.wire import Edit


def edits_between(
    old: Mapping[str, Any], new: Mapping[str, Any], path: tuple[str, ...] = ()
) -> Iterator[Edit]:
    """`old` and `new` have the same keys. An object that gains or loses one is sent whole."""
    for key, value in new.items():
        before = old[key]
        if before is value or before == value:
            continue
        if isinstance(value, dict) and isinstance(before, dict) and value.keys() == before.keys():
            yield from edits_between(before, value, (*path, key))
        else:
            yield {"path": [*path, key], "value": value}

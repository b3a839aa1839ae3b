"""The difference between two states of a table, so that a socket carries only what changed."""

from collections.abc import Mapping
from typing import Any

from tilehall.core.json_text import to_text
from tilehall.core.quick_views import Amended, Written
from tilehall.tables.wire import Edit, Update

_NESTED = frozenset((dict, list))


def edits_between(old: Mapping[str, Any], new: Mapping[str, Any], path: tuple[str, ...] = ()) -> list[Edit]:
    """`new` is the state after `old`, with the same keys. An object that gains or loses one is sent whole."""
    edits: list[Edit] = []
    for key, value in new.items():
        if value is (before := old[key]):
            continue
        if type(value) is Amended:
            edits += _amendments(before, value, (*path, key))
        elif value != before:
            if isinstance(value, dict) and isinstance(before, dict) and _worth_entering(before, value):
                edits += edits_between(before, value, (*path, key))
            else:
                edits.append({"path": [*path, key], "value": value})
    return edits


def _amendments(old: Mapping[str, Any], new: Amended, path: tuple[str, ...]) -> list[Edit]:
    edits: list[Edit] = []
    for key, value in new.changes.items():
        if type(value) is Amended:
            edits += _amendments(old[key], value, (*path, key))
        elif value != old[key]:
            edits.append({"path": [*path, key], "value": value})
    return edits


def update_text(update: Update) -> str:
    """The update as JSON, in which a `Written` value is not written again."""
    edits = update["edits"]
    written = [edit for edit in edits if type(edit["value"]) is Written]
    if not written:
        return to_text(update)
    # The edits come last, so more can be added before the closing brackets. None depends on another.
    others = [edit for edit in edits if type(edit["value"]) is not Written]
    added = [f'{{"path":{to_text(edit["path"])},"value":{edit["value"].text}}}' for edit in written]
    start = to_text({**update, "edits": others}).removesuffix("]}")
    return f"{start}{',' if others else ''}{','.join(added)}]}}"


def _worth_entering(old: dict[str, Any], new: dict[str, Any]) -> bool:
    # A pair of plain values is shorter than the paths to them.
    return (len(new) > 2 or not _NESTED.isdisjoint(map(type, new.values()))) and new.keys() == old.keys()

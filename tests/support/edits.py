"""Keeps up with a table from a socket's updates or a replay's frames, as the page does."""

from collections.abc import Iterable

from tilehall.core.events import Json


def apply_edits(state: Json, edits: Iterable[Json]) -> Json:
    """Changes `state`, and returns it."""
    for edit in edits:
        *way, last = edit["path"]
        place = state
        for key in way:
            place = place[key]
        place[last] = edit["value"]
    return state

"""A table's log, which has one entry for each change. It only grows: undo, redo and restart are entries."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tilehall.core.events import ASKS, Event, Json
from tilehall.core.match import Match
from tilehall.tables.wire import EntryKind

KINDS_WITH_A_STEP = ("play", "resign", "suggest")
"""The kinds of entry that add a step to the match."""


class Entry(NamedTuple):
    kind: EntryKind
    seat: int
    step: Json | None
    """The step that it added to the match, as a record holds it. None for undo, redo and restart."""
    request: str | None
    """The label that the client gave the change."""


def apply_change(
    match: Match, kind: EntryKind, seat: int, action: str = "", stored_events: Sequence[Event] = ()
) -> list[Event]:
    """Makes one change to the match. A suggestion needs its stored events, which hold the bot's answer."""
    match kind:
        case "play":
            return match.play(action)
        case "undo":
            return match.undo()
        case "redo":
            return match.redo()
        case "resign" | "suggest":
            return match.repeat(seat, action, stored_events)
        case "restart":
            match.restart()
            return []


def steps_after(entries: Iterable[Entry]) -> tuple[list[Json], list[Json]]:
    """The `steps` and `undone` of the record that a whole log leads to."""
    steps: list[Json] = []
    undone: list[Json] = []
    for entry in entries:
        if entry.step is not None:
            steps.append(entry.step)
        match entry.kind:
            case "play" | "resign":
                undone.clear()
            case "undo":
                # Undo removes the last decision, and keeps any request for a suggestion that followed it.
                decisions = (place for place in reversed(range(len(steps))) if steps[place]["action"] != ASKS)
                undone.append(steps.pop(next(decisions, len(steps))))
            case "redo":
                steps.append(undone.pop())
            case "restart":
                steps.clear()
                undone.clear()
    return steps, undone

"""A table as one seat is shown it."""

from collections.abc import Iterable
from typing import cast

from tilehall.core.events import Event, Json
from tilehall.core.match import Match
from tilehall.tables.wire import EventJson, OutcomeJson, SeatInfo, SuggestionJson, TableState


def state_of(
    match: Match,
    seat: int | None,
    seats: list[SeatInfo],
    version: int,
    clock: int = 0,
    *,
    may_act: bool = False,
    view: Json | None = None,
) -> TableState:
    """`may_act` is whether the viewer may play that seat. Pass its `view` if that is already known."""
    view, to_move, steps = view or match.view(seat), match.to_move, match.steps
    outcome = match.outcome if to_move is None else None
    # `tuple` returns a tuple as it is, so `edits_between` sees at once that fixed actions are the same.
    actions = tuple(match.legal_actions()) if may_act and seat == to_move else ()
    suggestion = match.suggestion if actions else None
    return {
        "game": match.game.name,
        "title": match.setup.title,
        "seat": seat,
        "seats": seats,
        "version": version,
        "toMove": to_move,
        "view": match.game.conceded_view(view) if outcome and match.resigned else view,
        "actions": cast("list[str]", actions),
        "guides": match.game.presentation.guides(match.setup, view, actions),
        "outcome": cast(OutcomeJson, outcome.to_json()) if outcome else None,
        "canUndo": may_act and bool(steps) and steps[-1].seat == seat and match.can_undo,
        "canRedo": may_act and to_move == seat and match.can_redo,
        "canRestart": may_act and match.seats == 1,
        "clock": clock,
        "suggestion": cast(SuggestionJson, suggestion._asdict()) if suggestion else None,
    }


def events_for(seat: int | None, events: Iterable[Event]) -> list[EventJson]:
    return cast("list[EventJson]", [event.shown_to(seat) for event in events])

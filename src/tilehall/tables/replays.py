"""Turns a record into the frames that the replay viewer steps through. Workers run these functions."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, pairwise
from typing import Any

from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.events import Step
from tilehall.core.json_text import parse_json, to_text
from tilehall.core.match import Match
from tilehall.core.record_reading import read_record, was_helped
from tilehall.review.reviewing import why_no_review
from tilehall.tables.edits import edits_between
from tilehall.tables.errors import TooLarge
from tilehall.tables.limits import REPLAY_STEPS
from tilehall.tables.names import clean_name
from tilehall.tables.states import events_for, state_of
from tilehall.tables.wire import Frame, Replay, SeatInfo, TableState


def replay_table(seat: int | None, viewpoints: list[int], kinds: list[str], record: bytes) -> bytes:
    with opened_record(record) as opened:
        return _replay(*opened, seat, viewpoints, kinds)


def replay_file(seat: int | None, file: bytes) -> bytes:
    """Whoever has a record knows all that is in it, so they may take any seat's view."""
    with opened_record(file) as opened:
        return _replay(*opened, seat, None, None)


@contextmanager
def opened_record(file: bytes, most_steps: int = REPLAY_STEPS) -> Iterator[tuple[Any, Match]]:
    """Yields a record's JSON and its match. Whatever damaged content raises in the block becomes BadInput."""
    try:
        record = parse_json(file)
        steps = record.get("steps") if isinstance(record, dict) else None
        if isinstance(steps, list) and len(steps) > most_steps:
            raise TooLarge(f"this takes at most {most_steps:,} steps, and this game has {len(steps):,}")
        yield record, read_record(record)
    except TilehallError:
        raise
    except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise BadInput(f"this record's content is damaged ({error!r})") from None


def frames_between(states: Iterable[TableState], steps: Iterable[Step], seat: int | None) -> list[Frame]:
    """`states` has the state before the first step, and the one after each."""
    return [
        {"seat": step.seat, "events": events_for(seat, step.events), "edits": edits_between(*pair)}
        for step, pair in zip(steps, pairwise(states), strict=True)
    ]


def _replay(
    record: Any, played: Match, seat: int | None, viewpoints: list[int] | None, kinds: list[str] | None
) -> bytes:
    titles = played.game.seat_titles(played.setup)
    seats: list[SeatInfo] = [{"kind": kind} for kind in kinds or ["me"] * played.seats]
    states = _states(played, seat, seats)
    first = next(states)
    frames = frames_between(chain([first], states), played.steps, seat)
    may_review = viewpoints is None or (played.is_over and bool(viewpoints))
    replay: Replay = {
        "state": first,
        "display": played.display(),
        "frames": frames,
        "titles": titles,
        "names": [name_in(record.get("players"), number) for number in range(played.seats)],
        "viewpoints": list(range(played.seats)) if viewpoints is None else viewpoints,
        "exactFrom": played.base.step,
        "helped": was_helped(record),
        "standIns": [name_in(record.get("standIns"), number) for number in range(played.seats)],
        "reviewable": may_review and bool(played.steps) and not why_no_review(played),
    }
    return to_text(replay).encode()


def _states(played: Match, seat: int | None, seats: list[SeatInfo]) -> Iterator[TableState]:
    match, base = Match(played.game, played.setup, played.seed, played.start), played.base
    yield (state := state_of(match, seat, seats, 0))
    for number, step in enumerate(played.steps, 1):
        if number < base.step:
            state = {**state, "version": number}
        elif number == base.step:
            match.resume(played.steps[:number], base.state)
            state = state_of(match, seat, seats, number)
        else:
            view = match.view_after(seat, state["view"], match.repeat(*step))
            state = state_of(match, seat, seats, number, view=view)
        yield state


def name_in(players: Any, seat: int) -> str | None:
    """Names are no part of the game, so a record with odd ones still opens."""
    with suppress(LookupError, TypeError, ValueError):
        return clean_name(players[seat]) if isinstance(players, list) else None
    return None

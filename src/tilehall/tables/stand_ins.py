"""Counts the moves that stand-ins make, so that nobody is credited with a game that a bot played for them."""

from tilehall.core.events import ASKS, RESIGNS
from tilehall.core.match import Match
from tilehall.tables.errors import Forbidden
from tilehall.tables.seats import Seating


def _moves_by(match: Match, number: int) -> int:
    return sum(step.seat == number and step.action not in (ASKS, RESIGNS) for step in match.steps)


def stand_in_moves(seating: Seating, match: Match, number: int) -> int:
    """How many of the seat's moves stand-ins have made."""
    seat = seating.seats[number]
    present = max(_moves_by(match, number) - seat.stand_in_from, 0) if seat.stand_in else 0
    return seat.stood_in_moves + present


def absent_seats(seating: Seating, match: Match) -> list[int]:
    """The seats whose result is not their person's: a stand-in has the seat, or made most of its moves."""
    return [
        number
        for number, seat in enumerate(seating.seats)
        if seat.stand_in or (seat.stood_in_moves and 2 * seat.stood_in_moves > _moves_by(match, number))
    ]


def with_moves_counted(before: Seating, after: Seating, match: Match) -> Seating:
    """Completes a change of seating in which stand-ins may have come or gone."""
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if old.stand_in == new.stand_in:
            continue
        if match.is_over:
            raise Forbidden("the game is over")
        moves = stand_in_moves(before, match, number)
        level = old.stand_in if moves > old.stood_in_moves else old.stood_in
        counted = new._replace(stand_in_from=_moves_by(match, number), stood_in=level, stood_in_moves=moves)
        after = after.with_seat(number, counted)
    return after

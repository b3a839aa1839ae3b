"""Counts who made each seat's moves, so that nobody is credited with a game that they did not play."""

from tilehall.core.events import ASKS, RESIGNS
from tilehall.core.match import Match
from tilehall.tables.errors import Forbidden
from tilehall.tables.seats import Seat, Seating, level_in


def counted(seat: Seat, match: Match, number: int) -> Seat:
    """The seat with its counts brought up to the present move."""
    moves = sum(step.seat == number and step.action not in (ASKS, RESIGNS) for step in match.steps)
    since = max(moves - seat.moves_at_change, 0)
    seat = seat._replace(moves_at_change=moves)
    if not seat.stand_in:
        return seat._replace(person_moves=seat.person_moves + since)
    level = seat.stand_in if since else seat.last_stand_in
    return seat._replace(stand_in_moves=seat.stand_in_moves + since, last_stand_in=level)


def is_credited(seat: Seat, match: Match, number: int) -> bool:
    """Whether its person made at least half of the seat's moves, and no bot played the game out for them."""
    if level_in(seat.kind):
        return True
    now = counted(seat, match, number)
    if seat.offered or (seat.stand_in and not now.person_moves):
        return False
    # A player who is losing could otherwise seat a bot against them, and then resign for nothing.
    was_conceded = match.outcome is not None and match.outcome.reason == "resignation"
    bot_finished = now.stand_in_moves > seat.stand_in_moves and not was_conceded
    return not bot_finished and 2 * now.person_moves >= now.moves_at_change


def absent_seats(seating: Seating, match: Match) -> list[int]:
    return [number for number, seat in enumerate(seating.seats) if not is_credited(seat, match, number)]


def with_moves_counted(before: Seating, after: Seating, match: Match) -> Seating:
    """Completes a change of seating in which people or stand-ins may have come or gone."""
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if (old.stand_in, old.is_taken) == (new.stand_in, new.is_taken):
            continue
        if match.is_over:
            raise Forbidden("the game is over")
        counts = counted(old, match, number)
        seat = new._replace(
            last_stand_in=counts.last_stand_in,
            moves_at_change=counts.moves_at_change,
            person_moves=counts.person_moves if old.is_taken and new.is_taken else 0,
            stand_in_moves=counts.stand_in_moves,
        )
        after = after.with_seat(number, seat)
    return after

"""Keeping a seat for a known player, who accepts or declines it, and leaving a seat."""

from collections.abc import Container, Iterable

from tilehall.core.match import Match
from tilehall.tables.errors import Forbidden
from tilehall.tables.invitations import check_open
from tilehall.tables.seats import Seat, Seating


def _without_news(seat: Seat) -> Seat:
    """It no longer says that somebody left, unless that is what lets it be taken from its stand-in."""
    return seat._replace(vacated="left" if seat.stand_in and seat.vacated else None)


def offer(seating: Seating, number: int, token_hash: str, name: str | None) -> Seating:
    """Keeps an open seat for the holder of that hash. Any invitation to it stops working."""
    seat = check_open(seating, number)
    kept = seat._replace(token_hash=token_hash, invite_hash=None, name=name, offered=True)
    return seating.with_seat(number, _without_news(kept))


def accept(seating: Seating, numbers: Iterable[int], *, is_over: bool) -> Seating:
    for number in numbers:
        if (seat := seating.seats[number]).offered and not is_over:
            taken = seat._replace(
                offered=False, vacated=None, invite_hash=None, stand_in=None, votes=(), proposed=None
            )
            seating = seating.with_seat(number, taken)
    return seating


def leave(seating: Seating, match: Match, numbers: Iterable[int]) -> Seating:
    """Opens the seats again, so that the others can invite somebody or seat a bot."""
    if match.is_over or not (playing := set(numbers) - match.resigned):
        raise Forbidden("a seat that has finished or resigned keeps its result, and cannot be left")
    for number in playing:
        seat = seating.seats[number]
        vacant = seat._replace(
            token_hash=None,
            invite_hash=None,
            offered=False,
            vacated="declined" if seat.offered else "left",
        )
        seating = seating.with_seat(number, vacant)
    return seating


def unanswered_seats(seating: Seating) -> list[int]:
    """The seats that are on offer, or were declined."""
    return [number for number, seat in enumerate(seating.seats) if seat.offered or seat.vacated == "declined"]


def withdraw(seating: Seating, own: Container[int], *, is_over: bool) -> Seating:
    """Makes those ordinary open seats. Only somebody who is alone at the table can have made the offer."""
    if any(seat.is_taken for number, seat in enumerate(seating.seats) if number not in own):
        raise Forbidden("somebody else has taken a seat, so the game stands; you can still leave it")
    for number in [] if is_over else unanswered_seats(seating):
        opened = seating.seats[number]._replace(token_hash=None, name=None, offered=False)
        seating = seating.with_seat(number, _without_news(opened))
    return seating


def rematch_seats(seating: Seating, own: Container[int], *, alternate: bool) -> list[Seat]:
    """No stand-in comes along. The `own` seats make the offer."""
    seats = [
        Seat(it.kind, it.token_hash, name=it.name, offered=number not in own)
        if it.token_hash
        else Seat(it.kind)
        for number, it in enumerate(seating.seats)
    ]
    return [seats[-1], *seats[:-1]] if alternate else seats

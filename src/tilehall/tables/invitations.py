"""Inviting somebody to a seat, and claiming it. A player also moves to another device this way."""

import base64
import hmac

from tilehall.tables.errors import Forbidden, NotFound
from tilehall.tables.seats import Seat, Seating, find_seat, hash_token, level_in, new_token


def check_open(seating: Seating, number: int) -> Seat:
    """Returns the seat if the others may give it to somebody. A seat that is only offered still is open."""
    seat = find_seat(seating, number)
    # Whoever claimed a bot's seat would see its hand.
    if level_in(seat.kind) or (seat.stand_in and not seat.vacated):
        raise Forbidden(f"seat {number} is a bot's")
    if seat.is_taken:
        raise Forbidden("that seat is taken; only its player can move it")
    return seat


def invite(seating: Seating, inviter: int, number: int, code: str | None) -> Seating:
    """Replaces the invitation to seat `number`, or its offer. With no code, it only cancels the old one."""
    seat = seating.seats[number] if number == inviter else check_open(seating, number)
    if seat.offered and number != inviter:
        seat = seat._replace(token_hash=None, name=None, offered=False)
    return seating.with_seat(number, seat._replace(invite_hash=None if code is None else hash_token(code)))


def invited_seat(seating: Seating, code: str) -> int:
    hashes = [seat.invite_hash for seat in seating.seats]
    if hash_token(code) not in hashes:
        raise NotFound("this invitation has been used or replaced; ask for a fresh link")
    return hashes.index(hash_token(code))


def token_for(code: str, retry: str | None) -> str:
    """The token that a claim gets. One `retry` always gives the same, so a lost reply loses no seat."""
    if retry is None:
        return new_token()
    return base64.urlsafe_b64encode(hmac.digest(code.encode(), retry.encode(), "sha256")[:24]).decode()


def claim(seating: Seating, code: str, token: str, name: str | None, *, is_over: bool) -> Seating:
    """Gives the invited seat to this token. Claiming again with the same token changes nothing."""
    if seating.seat_with_token(token) is not None:
        return seating
    seat = seating.seats[number := invited_seat(seating, code)]
    if is_over and not seat.is_taken:
        raise Forbidden("this game ended before the seat was taken")
    claimed = seat._replace(
        token_hash=hash_token(token),
        invite_hash=None,
        name=name or (seat.name if seat.is_taken else None),
        stand_in=seat.stand_in if is_over else None,
        votes=(),
        proposed=None,
        offered=False,
        vacated=None,
    )
    return seating.with_seat(number, claimed)


def replace_token(seating: Seating, old_hash: str, token: str) -> Seating:
    """Gives the seat that has the old token, if any, the new one."""
    if (number := seating.seat_with_hash(old_hash)) is None:
        return seating
    return seating.with_seat(number, seating.seats[number]._replace(token_hash=hash_token(token)))

"""The two ways to show that a seat is yours: its token, or being a known player who holds it."""

from collections.abc import Container
from typing import NamedTuple

from tilehall.tables.errors import UnknownToken
from tilehall.tables.seats import Actor, Seating


class HolderKey(NamedTuple):
    player: str
    seat: int | None = None
    """With None, any of the player's seats will do."""


SeatKey = str | HolderKey


def find_actor(seating: Seating, key: SeatKey | None, hashes: Container[str]) -> Actor | None:
    """`hashes` are those that the key stands for. A holder who names no seat, and has none, watches."""
    held = {
        n: hashed for n, seat in enumerate(seating.seats) if (hashed := seat.token_hash) and hashed in hashes
    }
    named = key.seat if isinstance(key, HolderKey) else None
    if not held and named is None and not isinstance(key, str):
        return None
    if (number := min(held, default=-1) if named is None else named) not in held:
        raise UnknownToken
    return Actor(number, held.pop(number), tuple(held.values()))


def at_seat(seating: Seating, actor: Actor, wanted: object) -> Actor:
    """The same person at the wanted seat, if they hold it."""
    held = {number: seating.seats[number].token_hash or "" for number in seating.seats_of(actor)}
    number = next((number for number in held if number == wanted), actor.seat)
    return Actor(number, held.pop(number), tuple(held.values()))

"""A table as a row in somebody's list. It is made from stored facts, without opening the table."""

from collections.abc import Sequence
from typing import Any, Literal

from tilehall.core.presentation import Glance
from tilehall.tables.seats import Seat, level_in, may_delete
from tilehall.tables.wire import StandInSummary, TableSummary

Result = Literal["won", "lost", "drawn"]
_UNNAMED = "A guest"


def summarise(table: Any, seats: Sequence[Seat], held: list[int], players: list[str]) -> TableSummary:
    """`table` has a table's id, game and title, its `Progress`, and the other facts that are read here."""
    others = [seat for number, seat in enumerate(seats) if number not in held]
    unclaimed = [seat for seat in others if not seat.token_hash]
    glance = Glance(*table.glance) if table.glance else None
    credited = set(held).isdisjoint(table.absent or ())
    return {
        "id": table.id,
        "game": table.game,
        "title": (glance and glance.title) or table.title,
        "picture": table.picture,
        "version": table.version,
        "moves": table.moves,
        "over": table.over,
        "clock": table.clock,
        "helped": table.helped,
        "updated": table.updated,
        "yourTurn": not table.bot_to_move and table.to_move in held,
        "others": [seat.name or _UNNAMED for seat in others if seat.token_hash],
        "openSeats": sum(not (seat.bot or seat.is_taken) for seat in others),
        "mayDelete": may_delete(seats, held),
        "seats": len(seats),
        "bots": [level for seat in unclaimed if (level := seat.bot)],
        "result": _result(table.winners, held, len(seats)) if credited else None,
        "winners": table.winners,
        "held": held,
        "players": players,
        "gone": [seat.name or _UNNAMED for seat in unclaimed if seat.vacated],
        "progress": glance and {"text": glance.text, "done": glance.done, "assets": list(glance.assets)},
        "standIns": _stand_ins(seats, held, is_over=table.over),
        "credited": credited,
        "offer": None if table.over else _offer([seats[number] for number in held], others),
        "isRematch": table.follows is not None,
        "removal": _removal(others, is_over=table.over),
    }


def _result(winners: list[int] | None, held: list[int], seats: int) -> Result | None:
    if winners is None or seats == 1 or len(held) != 1:
        return None
    if winners and held[0] not in winners:
        return "lost"
    return "won" if winners == held else "drawn"


def result_between(winners: list[int], own: int, other: int) -> Result | None:
    """How a game counts in the score of two players. One that a third seat won does not count."""
    if (own in winners) != (other in winners):
        return "won" if own in winners else "lost"
    return "drawn" if own in winners or not winners else None


def _removal(others: list[Seat], *, is_over: bool) -> Literal["delete", "leave", "remove"]:
    if not any(seat.is_taken for seat in others):
        return "delete"
    return "remove" if is_over else "leave"


def _stand_ins(seats: Sequence[Seat], held: list[int], *, is_over: bool) -> list[StandInSummary]:
    return [
        StandInSummary(name=None if number in held else seat.name or _UNNAMED, level=level)
        for number, seat in enumerate(seats)
        if seat.token_hash and (level := seat.stand_in or (is_over and seat.last_stand_in))
    ]


def _offer(own: list[Seat], others: list[Seat]) -> Literal["received", "sent", "declined"] | None:
    if any(seat.offered for seat in own):
        return "received"
    if any(seat.is_taken for seat in others):
        return None
    people = [seat for seat in others if not level_in(seat.kind) and not seat.stand_in]
    if any(seat.offered for seat in people):
        return "sent"
    return "declined" if any(seat.vacated == "declined" for seat in people) else None

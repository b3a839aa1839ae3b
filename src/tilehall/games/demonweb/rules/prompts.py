"""The question that a card is asking."""

from typing import Any

from typing_extensions import TypedDict

from tilehall.games.demonweb.rules.effects.base import ALL, Question
from tilehall.games.demonweb.rules.position import Table

# The verbs that only ever answer a card.
ANSWERS = frozenset(
    ("borrow", "choose", "devour", "discard", "promote", "promote-top", "skip", "target", "trophy")
) | {"move", "return-troop", "spy", "supplant", "take-back", "to"}


class Prompt(TypedDict):
    card: str
    line: str
    """The words on the card."""
    ask: str
    left: int | None
    """How many more times it asks, this one included. Null if there is no limit."""
    labels: dict[str, str]
    """Words for the answers that point at no card or location."""
    promising: list[str]
    """Of the sites on offer for a spy, those where what follows has a target."""


def deciding(table: Table) -> int | None:
    if table.turn.stack:
        return table.turn.stack[-1].seat
    return None if table.phase == "over" else table.active


def asked(table: Table) -> Question[Any]:
    line = table.turn.stack[-1].todo[-1][0]
    assert isinstance(line, Question)
    return line


def prompt_of(table: Table, seat: int | None) -> Prompt | None:
    if not table.turn.stack:
        return None
    play, line = table.turn.stack[-1], asked(table)
    left = play.todo[-1][1]
    # Where a follow-up has a target can turn on the hand, through focus.
    promising = line.promising(table, play) if seat == play.seat else 0
    return {
        "card": play.card,
        "line": line.text,
        "ask": line.asks(table, play),
        "left": left if left < ALL // 2 else None,
        "labels": dict(line.labels(table, play)),
        "promising": table.board.caverns.named(promising),
    }

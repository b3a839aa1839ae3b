"""The question that a resolving card is asking, and who must answer it."""

from typing import Any, cast

from typing_extensions import TypedDict

from tilehall.games.demonweb.rules.effects.base import UNLIMITED, QuestionRule
from tilehall.games.demonweb.rules.position import Position

# The first words of the actions that are legal only as an answer to a card.
ANSWER_VERBS = frozenset(
    ("borrow", "choose", "devour", "discard", "promote", "promote-top", "skip", "target", "trophy")
) | {"accept", "move", "return-troop", "show", "spy", "supplant", "take-back", "to"}
_DOES_NOTHING = " (does nothing now)"


class Prompt(TypedDict):
    """The question that a resolving card is asking."""

    card: str
    line: str
    """The text of the effect that is asking."""
    ask: str
    left: int | None
    """How many more times the effect asks, this one included. Null if there is no limit."""
    labels: dict[str, str]
    """Labels for the answers that name no card or location."""
    idle: list[str]
    """The branches of a choice that would do nothing. Their labels say so."""
    promising: list[str]
    """The sites on offer for a spy where the card's next effects would have a target."""


def seat_to_move(position: Position) -> int | None:
    if position.turn.stack:
        return position.turn.stack[-1].seat
    return None if position.phase == "over" else position.active


def open_question(position: Position) -> QuestionRule[Any]:
    """The rule of the effect that is waiting for an answer. A card must be resolving."""
    return cast("QuestionRule[Any]", position.turn.stack[-1].pending[-1][0])


def prompt_of(position: Position, seat: int | None) -> Prompt | None:
    """The open question as that seat sees it, or None if no card is resolving."""
    if not position.turn.stack:
        return None
    play, rule = position.turn.stack[-1], open_question(position)
    left = play.pending[-1][1]
    # Only the player who is asked sees these, since with focus they depend on the cards in their hand.
    promising = rule.promising_sites(position, play) if seat == play.seat else 0
    idle = rule.idle_options(position, play) if seat == play.seat else []
    labels = rule.labels(position, play)
    return {
        "card": play.card,
        "line": rule.text,
        "ask": rule.question_text(position, play),
        "left": left if left < UNLIMITED // 2 else None,
        "labels": {action: label + _DOES_NOTHING * (action in idle) for action, label in labels.items()},
        "idle": idle,
        "promising": position.board.map.ids_of(promising),
    }

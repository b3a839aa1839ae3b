"""Texts about a match as a whole: whose turn it is, the result, and the rules in brief.

The texts about one unit, card or action are in `prompts.py`.
"""

from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.board import MOVE_RANGE, Unit
from tilehall.games.skirmish.rules.duel import FATIGUE_DAMAGE, MAX_HAND, MAX_MANA, SIDES, Duel, Side

RULES = (
    "Bring down the other general to win.",
    f"Each turn, each of your units may move up to {MOVE_RANGE} steps, "
    "then attack one of the 8 cells around it. "
    "It passes through friends, but not enemies. Attacking forfeits the move.",
    "A defender that can reach its attacker strikes back, even as it falls. Damage stays.",
    f"Cards cost mana, which refills each turn and grows by 1, up to {MAX_MANA}. "
    "A glowing orb gives 1 more, once, to whoever lands on it.",
    "Summon a minion next to any of your units. It acts from your next turn.",
    f"You may replace one card a turn. You draw as your turn ends, and hold at most {MAX_HAND}. "
    f"With no card to draw, your general takes {FATIGUE_DAMAGE} damage.",
)
MANA_GAINED = "+1 mana"
FAILED_DRAWS = {"overdraw": "Hand full", "fatigue": "Deck empty"}
"""The text that appears over a general, by the kind of event."""


class Result(NamedTuple):
    """How the end of a match is announced."""

    title: str
    detail: str
    is_defeat: bool = False


def round_number(turn: int) -> int:
    """The number that players see for `Duel.turn`. It counts from 1, and rises after both seats play."""
    return turn // 2 + 1


def player_name(seat: int, own_seat: int | None, level: str | None) -> str:
    """`own_seat` is the seat of the one person at the screen, or None if two people share it."""
    if own_seat is None or level is None:
        return SIDES[seat]
    return "You" if seat == own_seat else f"{level.capitalize()} bot"


def whose_turn(seat: int, own_seat: int | None, level: str | None) -> str:
    return "Your turn" if seat == own_seat else f"{player_name(seat, own_seat, level)}’s turn"


def whose_hand(seat: int) -> str:
    return f"{SIDES[seat]}’s hand"


def pass_the_screen(seat: int) -> str:
    return f"Hands are hidden. Pass the screen to {SIDES[seat]}."


def hand_owner(seat: int | None, own_seat: int | None) -> str:
    """The label of the hand that is shown. It is needed only when two people share the screen."""
    return whose_hand(seat) if own_seat is None and seat is not None else ""


def suggestions_asked(count: int) -> str:
    return f"Asked for {count} suggestion{'s' * (count > 1)}" if count else ""


def card_counts(side: Side) -> str:
    return f"Hand {len(side.hand)} · Deck {len(side.deck)}"


def mana_left(mana: int, full_mana: int) -> str:
    return f"Mana {mana}/{full_mana}"


def card_kind(card: Card, unit: Unit | None = None) -> str:
    """General, Minion or Spell. If the card is a damaged unit, its health follows."""
    kind = "General" if unit and unit.is_general else "Spell" if card.spell else "Minion"
    if unit and unit.health < unit.full_health:
        return f"{kind} · {unit.health} of {unit.full_health} health"
    return kind


def card_text(card: Card, unit: Unit | None = None) -> str:
    return "If the general falls, the duel is lost." if unit and unit.is_general else card.text


def card_summary(card: Card) -> str:
    """A spell's text, or the names of a minion's traits."""
    return card.text if card.spell else ", ".join(card.traits).capitalize()


def result(duel: Duel, winners: list[int], own_seat: int | None) -> Result:
    if len(winners) != 1:
        return Result("A draw", "Both generals fell together.")
    [winner] = winners
    detail = f"The {duel.content.factions[1 - winner].general.name} fell on turn {round_number(duel.turn)}."
    if own_seat is None:
        return Result(f"{SIDES[winner]} wins", detail)
    return Result("Victory", detail) if winner == own_seat else Result("Defeat", detail, is_defeat=True)

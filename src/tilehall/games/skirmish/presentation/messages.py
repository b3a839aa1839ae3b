"""Texts about a match as a whole: whose turn it is, the result, and the rules in brief.

The texts about one unit, card or action are in `prompts.py`.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.wording import stats_text
from tilehall.games.skirmish.presentation.forecasts import Forecast
from tilehall.games.skirmish.rules.duel import (
    FATIGUE_DAMAGE,
    MAX_HAND,
    MAX_MANA,
    MAX_RELICS,
    MAX_SWAPS,
    MAX_TURNS,
    RELIC_CHARGES,
    SIDES,
    Duel,
    Side,
)
from tilehall.games.skirmish.rules.reach import MOVE_RANGE
from tilehall.games.skirmish.rules.turns import power_comes_on
from tilehall.games.skirmish.rules.units import Unit

RULES = {
    "The goal": f"Bring down the other general. After {MAX_TURNS // 2} turns each, it is a draw.",
    "The opening": f"Before your first action, you may swap up to {MAX_SWAPS} of your cards.",
    "Units": f"Each turn, each of your units may move up to {MOVE_RANGE} steps, "
    "then attack a nearby enemy: one in the 8 cells around it. "
    "It passes through friends, but not enemies. Attacking forfeits the move.",
    "Striking back": "A defender that can reach its attacker strikes back, even as it falls. Damage stays.",
    "Mana": f"Cards cost mana, which refills each turn and grows by 1, up to {MAX_MANA}. "
    "A glowing orb gives 1 more, once, to whoever arrives on it.",
    "Cards": f"You may replace one card a turn. You draw as your turn ends, and hold at most {MAX_HAND}. "
    f"With no card to draw, your general takes {FATIGUE_DAMAGE} damage.",
    "Minions": "Summon a minion next to any of your units. It acts from your next turn.",
    "Targets": "Some cards ask for a further target. Until you give it, you can take the card back.",
    "Your power": "Your general has a spell that is no card. It becomes ready on your turns 3 and 5, "
    "and every turn from 7. Unused, it stays ready.",
    "Relics": f"Your general wears up to {MAX_RELICS} relics, and another pushes out the oldest. "
    f"Each has {RELIC_CHARGES} charges, and loses one whenever the general is hurt.",
}
"""The rules in brief, by their headings."""
EVENT_LABELS = {
    "mana": "+1 mana",
    "overdraw": "Hand full",
    "fatigue": "Deck empty",
    "block": "No damage",
    "stun": "Stunned",
    "dispel": "Dispelled",
    "ready": "Ready",
    "power": "Power ready",
    "relicLost": "Relic lost",
    "cost": "Costs change",
}
"""The text that rises from the board, by the kind of event."""
ABOUT_GENERALS = "If the general falls, the duel is lost."
TOO_MANY_SWAPS = f"You can swap only {MAX_SWAPS} cards. Put one back first."
KEEP_HAND = "Keep your hand"
TARGET_FIRST = "Choose the target first, or take the card back."
NO_POWER = "Your general has no power in this game."
POWER_STAYS = "A power cannot be replaced."
_MOST_FORECASTS_TOLD = 2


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


def whose_deck(seat: int, own_seat: int | None) -> str:
    return (
        f"{SIDES[seat]}’s deck" if own_seat is None else "Your deck" if seat == own_seat else "The bot’s deck"
    )


def opening_title(seat: int, own_seat: int | None) -> str:
    return f"{'Your' if seat == own_seat else f'{SIDES[seat]}’s'} opening hand"


def pass_the_screen(seat: int) -> str:
    return f"Hands are hidden. Pass the screen to {SIDES[seat]}."


def hand_owner(seat: int | None, own_seat: int | None) -> str:
    """The label of the hand that is shown. It is needed only when two people share the screen."""
    return whose_hand(seat) if own_seat is None and seat is not None else ""


def suggestions_asked(times: int) -> str:
    return f"Asked for {times} suggestion{'s' * (times > 1)}" if times else ""


def card_counts(side: Side) -> str:
    return f"Hand {len(side.hand)} · Deck {len(side.deck)}"


def mana_left(mana: int, full_mana: int) -> str:
    return f"Mana {mana}/{full_mana}"


def charges_left(charges: int) -> str:
    return f"{charges} charge{'s' * (charges != 1)} left"


def power_state(turn: int, seat: int, is_ready: bool) -> str:
    """Whether the seat's power is ready, or else in how many of its own turns it will be."""
    if is_ready:
        return "Ready"
    own_turns = count(turn + 1 + (turn + 1 + seat) % 2, 2)
    wait = next(n for n, later in enumerate(own_turns, 1) if power_comes_on(later))
    return "Next turn" if wait == 1 else f"In {wait} turns"


def card_kind(card: Card, unit: Unit | None = None) -> str:
    """Such as Spell or Knight minion. If the card is a damaged unit, its health follows."""
    kind = "power" if card.type == "spell" and card.token else card.type
    named = f"{card.tribe} {kind}" if card.tribe else kind.capitalize()
    if unit and unit.health < unit.full_health:
        return f"{named} · {unit.health} of {unit.full_health} health"
    return named


def change_label(attack: int, health: int) -> str:
    """The text that rises from a unit whose numbers change by that much."""
    return stats_text(attack, health) if attack else f"{health:+}".replace("-", "−") * bool(health)


def forecast_sentence(duel: Duel, forecasts: Sequence[Forecast], mover: Unit | None) -> str:
    """The forecasts in words. It is empty if there are too many for one line."""
    parts, cards = [], duel.content.cards
    for forecast in forecasts:
        unit = duel.units.get(forecast.at, mover)
        name = cards[forecast.card].name if forecast.card else unit.card.name if unit else "It"
        parts.append(f"{name} {forecast.detail}")
    return f"{'; '.join(parts)}." if 0 < len(parts) <= _MOST_FORECASTS_TOLD else ""


def result(duel: Duel, winners: list[int], own_seat: int | None) -> Result:
    if len(winners) != 1:
        return Result("A draw", "The turns ran out." if duel.generals() else "Both generals fell together.")
    [winner] = winners
    general = duel.content.cards[duel.content.factions[duel.sides[1 - winner].faction or ""].general]
    detail = f"The {general.name} fell on turn {round_number(duel.turn)}."
    if own_seat is None:
        return Result(f"{SIDES[winner]} wins", detail)
    return Result("Victory", detail) if winner == own_seat else Result("Defeat", detail, is_defeat=True)

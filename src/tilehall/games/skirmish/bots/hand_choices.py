"""The choices that need no search: a deck, the opening swap, and which card to replace."""

from collections.abc import Sequence
from math import fsum

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.duel import MAX_MANA, MAX_SWAPS, Duel


def opening_swap(duel: Duel, seat: int) -> str | None:
    """Swaps the cards that are least likely to be played in the first turns."""
    side, cards = duel.sides[seat], duel.content.cards
    if not side.may_swap:
        return None
    # Spells and relics need a board to work on, so they count as dearer.
    lateness = {name: cards[name].cost + 2 * (cards[name].type != "minion") for name in side.hand}
    has_opener = min(lateness.values(), default=0) <= side.mana
    late = [
        name
        for name in sorted(side.hand, key=lambda name: -lateness[name])
        if lateness[name] > side.mana + 2 * has_opener
    ]
    return (
        f"swap {' '.join(sorted(swapped))}" if (swapped := late[: min(MAX_SWAPS, len(side.deck))]) else None
    )


def card_to_replace(
    duel: Duel, seat: int, spare: Sequence[str], playable: set[str], *, always: bool
) -> str | None:
    """The least useful of the spare cards, if the deck's average is better or `always` is set."""
    side, cards = duel.sides[seat], duel.content.cards
    mana = min(MAX_MANA, side.full_mana + 1)
    usual = fsum(_usefulness(cards[name], mana) for name in side.deck) / len(side.deck)
    # A spell that can be paid for and has no target may wait long for one.
    values = {
        name: _usefulness(cards[name], mana) - 2 * (cards[name].cost <= side.mana and name not in playable)
        for name in spare
    }
    worst = min(values, key=values.__getitem__, default=None)
    return worst if worst and (always or values[worst] < usual) else None


def _usefulness(card: Card, mana: int) -> float:
    """A card with a higher cost is more useful, but only if there is enough mana for it."""
    return min(card.cost, mana) - 1.5 * max(0, card.cost - mana) + 0.5 * (card.type == "spell")

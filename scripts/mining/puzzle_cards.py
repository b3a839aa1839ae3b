"""The cards that the shipped puzzles use, so that a test can tell when one has changed since the proofs."""

from pathlib import Path

from scripts.mining.positions import duel_from
from tilehall.core.registry import find_game
from tilehall.games.skirmish.content.wording import card_text

PROVEN = Path(__file__).with_name("proven_cards.json")


def puzzle_cards() -> dict[str, str]:
    """The cost, numbers and text of each card that can come into a puzzle's turn."""
    found = {}
    for puzzle in find_game("skirmish").puzzles():
        duel = duel_from(puzzle.position)
        own, cards, power = duel.sides[0], duel.content.cards, duel.power_of(0)
        waiting = [*own.hand, *own.deck, *([power.id] if power and own.power_ready else [])]
        waiting += [unit.card.id for unit in duel.units.values()]
        waiting += [relic.card for side in duel.sides for relic in side.relics]
        while waiting:
            if (card := cards[waiting.pop()]).id not in found:
                found[card.id] = f"{card.cost} {card.attack}/{card.health} {card_text(card, cards)}".strip()
                waiting += card.makes
    return dict(sorted(found.items()))

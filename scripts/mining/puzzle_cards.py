"""The cards that the shipped puzzles use, so that a test can tell when one has changed since the proofs."""

from pathlib import Path

from scripts.mining.positions import duel_from
from tilehall.core.registry import find_game
from tilehall.games.skirmish.content.match_content import with_what_they_make
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.content.wording import card_text

PROVEN = Path(__file__).with_name("proven_cards.json")


def puzzle_cards() -> dict[str, str]:
    """The cost, numbers and text of each card that can come into a puzzle's turn."""
    pack, named = shipped_pack(), list[str]()
    for puzzle in find_game("skirmish").puzzles():
        duel = duel_from(puzzle.position)
        own, power = duel.sides[0], duel.power_of(0)
        named += [*own.hand, *own.deck, *([power.id] if power and own.power_ready else [])]
        named += [unit.card.id for unit in duel.units.values()]
        named += [relic.card for side in duel.sides for relic in side.relics]
    cards = pack.cards_by_id
    used = [cards[name] for name in sorted(with_what_they_make(pack, named))]
    return {it.id: f"{it.cost} {it.attack}/{it.health} {card_text(it, cards)}".strip() for it in used}

"""Moves cards between a side's deck, hand and spent cards."""

from bisect import insort
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilehall.games.skirmish.content.effects import CardKind
from tilehall.games.skirmish.rules import narration
from tilehall.games.skirmish.rules.duel import FATIGUE_DAMAGE, MAX_HAND
from tilehall.games.skirmish.rules.tasks import NO_CAUSES, Causes, Hit

if TYPE_CHECKING:
    from tilehall.games.skirmish.rules.resolver import Resolver


def draw(resolver: "Resolver", seat: int, kind: CardKind = "any", causes: Causes = NO_CAUSES) -> None:
    """Draws the top card, or the topmost of that kind. Only a plain draw from an empty deck does damage."""
    side, cards = resolver.duel.sides[seat], resolver.duel.content.cards
    place = len(side.deck) - 1
    while place >= 0 and kind != "any" and cards[side.deck[place]].type != kind:
        place -= 1
    if place < 0:
        if kind == "any":
            resolver.tell(narration.fatigue, seat)
            resolver.hit(Hit(seat, FATIGUE_DAMAGE, None, causes, is_unstoppable=True))
        else:
            resolver.tell(narration.none_to_draw, seat, kind)
        return
    card = side.deck.pop(place)
    if len(side.hand) >= MAX_HAND:
        insort(side.spent, card)
        resolver.tell(narration.overdrew, seat, cards[card])
        return
    insort(side.hand, card)
    resolver.tell(narration.drew, seat, cards[card])
    resolver.announce_of_side("draws", seat, causes)


def replace(resolver: "Resolver", seat: int, card: str) -> None:
    duel = resolver.duel
    side, cards = duel.sides[seat], duel.content.cards
    # Copies of the replaced card are skipped, unless the deck holds nothing else.
    place = next((place for place in reversed(range(len(side.deck))) if side.deck[place] != card), -1)
    drawn, side.deck[place] = side.deck[place], card
    duel.rng.shuffle(side.deck)
    side.hand.remove(card)
    insort(side.hand, drawn)
    duel.replaced = True
    resolver.tell(narration.replaced, seat, cards[card], cards[drawn])


def swap(resolver: "Resolver", seat: int, old: Sequence[str]) -> None:
    """Swaps cards of the opening hand. The new ones are drawn before the old ones go back."""
    duel = resolver.duel
    side, cards = duel.sides[seat], duel.content.cards
    new = [side.deck.pop() for _ in old]
    for card in old:
        side.hand.remove(card)
    side.hand, side.deck = sorted(side.hand + new), [*side.deck, *old]
    duel.rng.shuffle(side.deck)
    resolver.tell(narration.swapped, seat, [cards[card] for card in old], [cards[card] for card in new])

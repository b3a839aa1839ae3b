"""Moves cards between a side's deck, hand and spent cards."""

from bisect import insort
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilehall.core.events import Event, Secret
from tilehall.games.skirmish.content.effects import CardKind
from tilehall.games.skirmish.rules.duel import FATIGUE_DAMAGE, MAX_HAND, SIDES, Duel
from tilehall.games.skirmish.rules.tasks import NO_CAUSES, Causes, Hit

if TYPE_CHECKING:
    from tilehall.games.skirmish.rules.resolver import Resolver


def draw(resolver: "Resolver", seat: int, kind: CardKind = "any", causes: Causes = NO_CAUSES) -> None:
    """Draws the top card, or the topmost of that kind. Only a plain draw from an empty deck does damage."""
    side, who, cards = resolver.duel.sides[seat], SIDES[seat], resolver.duel.content.cards
    places = (n for n in reversed(range(len(side.deck))) if kind in ("any", cards[side.deck[n]].type))
    if (place := next(places, None)) is None:
        if kind == "any":
            resolver.tell("fatigue", f"{who} had no card to draw.", {"seat": seat})
            resolver.hit(Hit(seat, FATIGUE_DAMAGE, None, causes, is_unstoppable=True))
        else:
            resolver.events.append(Event("skip", f"{who} had no {kind} to draw.", {}, True))
        return
    card = cards[side.deck.pop(place)]
    data = {"seat": seat, "card": card.id}
    if len(side.hand) >= MAX_HAND:
        insort(side.spent, card.id)
        resolver.events.append(
            Event("overdraw", f"{who} had a full hand, and discarded {card.name}.", data, True)
        )
        return
    insort(side.hand, card.id)
    secret = Secret(seat, f"You drew {card.name}.", data)
    resolver.events.append(Event("draw", f"{who} drew a card.", {"seat": seat}, True, secret))
    resolver.announce_of_side("draws", seat, causes)


def replace(duel: Duel, seat: int, card: str) -> Event:
    side, cards = duel.sides[seat], duel.content.cards
    # Copies of the replaced card are skipped, unless the deck holds nothing else.
    place = max(range(len(side.deck)), key=lambda place: (side.deck[place] != card, place))
    drawn, side.deck[place] = side.deck[place], card
    duel.rng.shuffle(side.deck)
    side.hand.remove(card)
    insort(side.hand, drawn)
    duel.replaced = True
    secret = Secret(
        seat, f"You replaced {cards[card].name} with {cards[drawn].name}.", {"seat": seat, "card": drawn}
    )
    return Event("replace", f"{SIDES[seat]} replaced a card.", {"seat": seat}, True, secret)


def swap(duel: Duel, seat: int, old: Sequence[str]) -> Event:
    """Swaps cards of the opening hand. The new ones are drawn before the old ones go back."""
    side, cards = duel.sides[seat], duel.content.cards
    new = [side.deck.pop() for _ in old]
    for card in old:
        side.hand.remove(card)
    side.hand, side.deck = sorted(side.hand + new), [*side.deck, *old]
    duel.rng.shuffle(side.deck)
    given, taken = (" and ".join(cards[card].name for card in pile) for pile in (old, new))
    data = {"seat": seat, "count": len(old)}
    secret = Secret(seat, f"You swapped {given} for {taken}.", {**data, "cards": new})
    return Event(
        "swap",
        f"{SIDES[seat]} swapped {'a card' if len(old) == 1 else f'{len(old)} cards'}.",
        data,
        True,
        secret,
    )

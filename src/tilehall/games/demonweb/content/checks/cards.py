"""Checks a pack's cards and half-decks."""

from collections.abc import Iterator, Sequence

from tilehall.content.report import KeyPath, Report
from tilehall.core.quoting import quote, suggest
from tilehall.games.demonweb.content.cards import HALF_DECK_SIZE, Card, HalfDeck
from tilehall.games.demonweb.content.checks.effects import check_effects
from tilehall.games.demonweb.content.effects import Promote, every_effect
from tilehall.games.demonweb.content.emblems import emblems
from tilehall.games.demonweb.content.pack import Pack

# Two half-decks of this size fill the market row and leave a deck.
FEWEST_CARDS = 4


def check_cards(pack: Pack, report: Report) -> None:
    cards = list(_cards_of(pack))
    types = {card.type.casefold() for _, card in cards}
    names: set[str] = set()
    for path, card in cards:
        _check_card(card, path, report)
        if card.name.casefold() in names:
            report.warn((*path, "name"), "another card has this name; for several of one card, use copies")
        names.add(card.name.casefold())
        for effect in every_effect(card.effects):
            if isinstance(effect, Promote) and effect.type and effect.type.casefold() not in types:
                report.warn((*path, "effects"), f"no card in this file has the type {quote(effect.type)}")
    _check_half_decks(pack.half_decks, report)


def _cards_of(pack: Pack) -> Iterator[tuple[KeyPath, Card]]:
    if pack.junk_card:
        yield ("junkCard",), pack.junk_card
    piles: list[tuple[KeyPath, list[Card]]] = [
        (("starterCards",), pack.starter_cards),
        (("supplyCards",), pack.supply_cards),
        *((("halfDecks", number, "cards"), deck.cards) for number, deck in enumerate(pack.half_decks)),
    ]
    for path, pile in piles:
        yield from (((*path, index), card) for index, card in enumerate(pile))


def _check_card(card: Card, path: KeyPath, report: Report) -> None:
    if card.emblem and card.emblem not in emblems():
        cause = f"there is no emblem {quote(card.emblem)}; {suggest(card.emblem, emblems())}"
        report.warn((*path, "emblem"), cause)
    if path[0] in ("halfDecks", "supplyCards") and "cost" not in card.model_fields_set:
        report.fault((*path, "cost"), "it is missing")
    if not card.effects and path[0] != "junkCard":
        report.warn((*path, "effects"), "the card does nothing when played")
    check_effects(card, path, report)


def _check_half_decks(decks: Sequence[HalfDeck], report: Report) -> None:
    seen = set()
    for index, deck in enumerate(decks):
        path = ("halfDecks", index)
        if deck.id in seen:
            report.fault((*path, "id"), f"the id {quote(deck.id)} is repeated")
        if "," in deck.id:
            report.fault((*path, "id"), "an id cannot hold a ',', which parts two of them")
        seen.add(deck.id)
        if report.is_placeholder(*((*path, "cards", number, "copies") for number in range(len(deck.cards)))):
            continue
        total = sum(card.copies for card in deck.cards)
        if total < FEWEST_CARDS:
            report.fault(path, f"it needs at least {FEWEST_CARDS} cards, and has {total}")
        elif total != HALF_DECK_SIZE:
            report.warn(path, f"it has {total} cards, and a half-deck usually has {HALF_DECK_SIZE}")

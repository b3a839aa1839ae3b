"""Checks a pack's cards and half-decks."""

from collections.abc import Iterator, Sequence

from tilehall.content.report import KeyPath, Report
from tilehall.core.quoting import quote, suggest
from tilehall.core.text import counted
from tilehall.games.demonweb.content.cards import HALF_DECK_SIZE, Card, HalfDeck
from tilehall.games.demonweb.content.checks.effects import check_effects
from tilehall.games.demonweb.content.effects import Promote, every_effect
from tilehall.games.demonweb.content.emblems import emblems
from tilehall.games.demonweb.content.pack import MAX_BYTES, Pack

# Two half-decks must fill the market row and leave a card, since an empty market deck ends the game.
FEWEST_IN_MARKET = 7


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
    _check_pictures(cards, report)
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


def _check_pictures(cards: Sequence[tuple[KeyPath, Card]], report: Report) -> None:
    """YAML's aliases can repeat a picture at no cost to the file, but a saved game holds every copy."""
    total = 0
    for path, card in cards:
        total += len(card.picture)
        if total > MAX_BYTES:
            cause = f"with this one, the cards' pictures are over the pack's limit of {MAX_BYTES >> 20} MB"
            report.fault((*path, "picture"), f"{cause}; a shared picture counts once for each card")
            return


def _check_half_decks(decks: Sequence[HalfDeck], report: Report) -> None:
    seen = set()
    totals: dict[int, int] = {}
    for index, deck in enumerate(decks):
        path = ("halfDecks", index)
        if deck.id in seen:
            report.fault((*path, "id"), f"the id {quote(deck.id)} is repeated")
        if "," in deck.id:
            report.fault((*path, "id"), "an id cannot hold a ',', which parts two of them")
        seen.add(deck.id)
        if report.is_placeholder(*((*path, "cards", number, "copies") for number in range(len(deck.cards)))):
            continue
        total = totals[index] = sum(card.copies for card in deck.cards)
        if total != HALF_DECK_SIZE:
            report.warn(
                path, f"it has {counted(total, 'card')}, and a half-deck usually has {HALF_DECK_SIZE}"
            )
    _check_smallest_market(decks, totals, report)


def _check_smallest_market(decks: Sequence[HalfDeck], totals: dict[int, int], report: Report) -> None:
    smallest = sorted(totals, key=totals.__getitem__)[:2]
    if len(smallest) == 2 and (together := sum(totals[index] for index in smallest)) < FEWEST_IN_MARKET:
        report.fault(
            ("halfDecks", smallest[0]),
            f"it and {quote(decks[smallest[1]].id)} have {together} cards between them; "
            f"any two half-decks need {FEWEST_IN_MARKET}, to fill the market row and leave a deck, "
            "so add cards or copies",
        )

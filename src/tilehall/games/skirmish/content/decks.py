"""The rules for building a deck, and the short code by which one is shared.

A code is `sk1.FACTION.CARDS`. Each card is four letters or digits, which hold its number of copies and a
hash of its id. So a code stays right when other cards are added to a pack.
"""

import re
import string
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote, suggest
from tilehall.core.validation import check_format
from tilehall.games.skirmish.content.pack import DeckList, Pack

DECK_SIZE = 30
MAX_COPIES = 3
CODE_FORMAT = 1
CHOOSE = "choose"
"""In place of a deck: that seat's player picks one at the table."""

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CARD_LENGTH = 4
_HASHES: int = len(_DIGITS) ** _CARD_LENGTH // MAX_COPIES
_CODE = re.compile(r"sk([1-9][0-9]{0,8})\.([a-z0-9-]*)\.?(.*)", re.DOTALL)
_IN_A_LINK = re.compile(r"[?&]code=([^&#\s]*)")
_LONGEST_TEXT = 2000


class DeckFault(NamedTuple):
    cause: str
    card: str | None = None
    """The id of the card that it is about, if it is about one."""


def deck_faults(pack: Pack, deck: DeckList) -> Iterator[DeckFault]:
    """Every reason why the deck cannot be played. Its faction must be one of the pack's."""
    for card_id, copies in deck.cards.items():
        if (card := pack.cards_by_id.get(card_id)) is None:
            yield DeckFault(
                f"there is no card {quote(card_id)}; {suggest(card_id, pack.cards_by_id)}", card_id
            )
        elif not card.is_collectible:
            yield DeckFault(
                f"{card.name} is a {'token' if card.token else 'general'}, which no deck holds", card_id
            )
        elif card.faction not in (deck.faction, None):
            yield DeckFault(f"{card.name} belongs to another faction", card_id)
        elif copies > MAX_COPIES:
            yield DeckFault(f"a deck holds at most {MAX_COPIES} of {card.name}, not {copies}", card_id)
    if (size := sum(deck.cards.values())) != DECK_SIZE:
        yield DeckFault(f"a deck has {DECK_SIZE} cards, not {size}")


def check_deck(pack: Pack, deck: DeckList) -> None:
    if deck.faction not in pack.factions_by_id:
        raise BadInput(
            f"there is no faction {quote(deck.faction)}; {suggest(deck.faction, pack.factions_by_id)}"
        )
    if fault := next(deck_faults(pack, deck), None):
        raise BadInput(fault.cause)


def hash_of(card_id: str) -> int:
    """The number that stands for the card in a code."""
    return int.from_bytes(blake2b(card_id.encode(), digest_size=8).digest()) % _HASHES


def write_code(deck: DeckList) -> str:
    """The code of a deck that has no faults."""
    # The digits are in alphabetical order, so this sorts the cards by their numbers.
    cards = sorted([_card_code(card, copies) for card, copies in deck.cards.items()])
    return f"sk{CODE_FORMAT}.{deck.faction}.{''.join(cards)}"


@lru_cache(maxsize=1024)
def _card_code(card_id: str, copies: int) -> str:
    number, base = hash_of(card_id) * MAX_COPIES + copies - 1, len(_DIGITS)
    return "".join(_DIGITS[number // base**power % base] for power in reversed(range(_CARD_LENGTH)))


def read_code(pack: Pack, text: str) -> DeckList:
    """The deck of a code, or of a link that holds one. It raises BadInput unless the whole deck is good."""
    if len(text) > _LONGEST_TEXT:
        raise BadInput(f"{quote(text)} is not a Skirmish deck code; it is far too long")
    linked = _IN_A_LINK.search(text)
    # Mail programs fold a long line, and people paste the quotes or the full stop around it.
    code = "".join((linked[1] if linked else text).split()).strip("\"'`“”\u2018’<>().,\u200b\ufeff")
    # A phone's keyboard makes the first letter a capital.
    if not (found := _CODE.fullmatch(code[:2].lower() + code[2:])):
        raise BadInput(f"{quote(code)} is not a Skirmish deck code, which starts with 'sk{CODE_FORMAT}.'")
    version, faction, cards = found.groups()
    check_format({"format": version}, "deck code", CODE_FORMAT)
    if faction not in pack.factions_by_id:
        raise BadInput(f"the code's faction, {quote(faction)}, is unknown here; it may be from a pack")
    if not cards or len(cards) % _CARD_LENGTH or not set(cards) <= set(_DIGITS):
        raise BadInput("the code is damaged or cut short")
    by_hash, counts = {hash_of(card.id): card.id for card in pack.cards_for(faction)}, dict[str, int]()
    for place, start in enumerate(range(0, len(cards), _CARD_LENGTH), 1):
        number = 0
        for digit in cards[start : start + _CARD_LENGTH]:
            number = number * len(_DIGITS) + _DIGITS.index(digit)
        if (card := by_hash.get(number // MAX_COPIES)) is None:
            raise BadInput(f"card {place} of the code is unknown here; it is mistyped, or from a pack")
        counts[card] = counts.get(card, 0) + number % MAX_COPIES + 1
    if (size := sum(counts.values())) != DECK_SIZE:
        raise BadInput(f"the code is damaged or cut short: it has {size} cards, and a deck has {DECK_SIZE}")
    check_deck(pack, deck := DeckList(faction=faction, cards=counts))
    return deck


def find_deck(pack: Pack, text: str) -> DeckList:
    """The pack's deck that has this id, the starter of this faction, or else the deck of this code."""
    if deck := pack.decks_by_id.get(text) or pack.starters.get(text):
        return DeckList(faction=deck.faction, cards=deck.cards)
    if re.fullmatch(r"[a-z-]+\d?", text):
        raise BadInput(f"there is no deck {quote(text)}; {suggest(text, pack.decks_by_id)}")
    return read_code(pack, text)

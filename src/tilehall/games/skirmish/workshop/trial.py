"""Chooses a duel in which the first side's deck has a draft's own cards."""

from collections import Counter
from collections.abc import Sequence

from tilehall.content.drafts import Trial, TrialRequest
from tilehall.core.events import Json
from tilehall.core.quoting import listed
from tilehall.core.rng import Rng
from tilehall.core.validation import parse
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.decks import DECK_SIZE, MAX_COPIES, write_code
from tilehall.games.skirmish.content.pack import Deck, DeckList, Pack
from tilehall.games.skirmish.content.reading import PACK_FILE, read_pack

# The rest of the deck stays the starter's, which keeps a spread of costs.
_MOST_OWN_CARDS = 5


def trial(request: Json) -> Trial:
    wanted = parse(TrialRequest, request)
    pack, own = read_pack(wanted.file).pack, PACK_FILE.read(wanted.file)[0]
    cards = [*wanted.shown_among("cards", own.cards), *reversed(own.cards)]
    factions = [
        *(it.id for it in wanted.shown_among("factions", own.factions)),
        *(it.faction for it in cards),
    ]
    faction = next(filter(None, factions), pack.factions[0].id)
    deck: DeckList
    if chosen := wanted.shown_among("decks", own.decks) or (own.decks[-1:] if not cards else []):
        deck, about = chosen[0], f"Your deck is {chosen[0].name}."
    else:
        deck, about = _with_cards(pack, pack.starters[faction], cards)
    other = Rng(wanted.seed).choice([it.id for it in pack.starters.values() if it.faction != deck.faction])
    return {"options": {"decks": [write_code(deck), other]}, "players": 2, "about": about}


def _with_cards(pack: Pack, starter: Deck, cards: Sequence[Card]) -> tuple[DeckList, str]:
    """The starter with the first of those cards that it may hold, in place of cards of a like cost."""
    allowed = {card.id for card in pack.cards_for(starter.faction)}
    added = list({card.id: card for card in cards if card.id in allowed}.values())[:_MOST_OWN_CARDS]
    copies = [card for card in added for _ in range(MAX_COPIES)]
    others = [pack.cards_by_id[name] for name in starter.copies if name not in {card.id for card in added}]
    for card in copies[: len(copies) + len(others) - DECK_SIZE]:
        others.remove(min(others, key=lambda other: abs(other.cost - card.cost)))
    deck = DeckList(faction=starter.faction, cards=Counter(card.id for card in (*copies, *others)))
    extra = f", with {listed([card.name for card in added])}" if added else ""
    return deck, f"Your deck is {starter.name}{extra}."

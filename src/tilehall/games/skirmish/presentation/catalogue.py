"""A pack's factions, cards and decks as JSON, for the pages and for `tilehall skirmish cards`."""

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.decks import DECK_SIZE, MAX_COPIES, write_code
from tilehall.games.skirmish.content.keywords import KEYWORDS, STATUSES, TERMS
from tilehall.games.skirmish.content.pack import Deck, Pack
from tilehall.games.skirmish.content.wording import card_text
from tilehall.games.skirmish.presentation.guides import helps
from tilehall.games.skirmish.presentation.icons import ICONS
from tilehall.games.skirmish.presentation.looks import Look, look_of
from tilehall.games.skirmish.presentation.marks import card_marks, marks_in
from tilehall.games.skirmish.presentation.wire import (
    SkirmishCard,
    SkirmishCatalogue,
    SkirmishDeck,
    SkirmishTerm,
)


def look_in(pack: Pack, card: Card) -> Look:
    """The card's picture, voice and outline in that pack."""
    faction = pack.factions_by_id.get(card.faction or "")
    return look_of(card, pack.art.get(card.id), faction.palette if faction else "neutral")


def card_face(pack: Pack, card: Card) -> SkirmishCard:
    look, text = look_in(pack, card), card_text(card, pack.cards_by_id)
    return {
        "id": card.id,
        "name": card.name,
        "faction": card.faction,
        "type": card.type,
        "token": card.token,
        "cost": card.cost,
        "attack": card.attack,
        "health": card.health,
        "tribe": card.tribe,
        "text": text,
        "marks": card_marks(card),
        "terms": marks_in(card, text),
        "makes": card.makes,
        "helps": helps(card),
        "picture": look.picture,
        "voice": look.voice,
        "silhouette": look.silhouette,
    }


def _deck(pack: Pack, deck: Deck) -> SkirmishDeck:
    return {
        "id": deck.id,
        "name": deck.name,
        "about": deck.about,
        "faction": deck.faction,
        "cards": dict(deck.cards),
        "code": write_code(deck),
        "starter": deck is pack.starters[deck.faction],
    }


def _term(key: str) -> SkirmishTerm:
    name, meaning = TERMS[key]
    return {
        "name": name,
        "meaning": meaning,
        "kind": "keyword" if key in KEYWORDS else "status" if key in STATUSES else "other",
        "icon": ICONS[key],
    }


def catalogue_of(pack: Pack) -> SkirmishCatalogue:
    order = list(pack.factions_by_id)
    return {
        "factions": [
            {
                "id": it.id,
                "name": it.name,
                "about": it.about,
                "palette": it.palette,
                "general": it.general,
                "power": it.power,
            }
            for it in pack.factions
        ],
        "cards": [
            card_face(pack, card) for card in sorted(pack.cards_by_id.values(), key=lambda card: card.cost)
        ],
        "decks": [
            _deck(pack, deck) for deck in sorted(pack.decks, key=lambda deck: order.index(deck.faction))
        ],
        "terms": {key: _term(key) for key in TERMS},
        "deckSize": DECK_SIZE,
        "mostCopies": MAX_COPIES,
    }

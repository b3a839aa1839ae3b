"""What the set-up and Maps pages are told about a pack."""

from typing_extensions import TypedDict

from tilehall.content.report import BadContent
from tilehall.games.demonweb.content.cards import HalfDeck
from tilehall.games.demonweb.content.effects import Aspect
from tilehall.games.demonweb.content.emblems import Shape, emblem_of
from tilehall.games.demonweb.content.reading import CheckedPack
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS


class Emblem(TypedDict):
    aspect: Aspect | None
    shapes: list[Shape]


class HalfDeckCard(TypedDict):
    id: str
    name: str
    about: str
    emblems: list[Emblem]
    """The emblem of its costliest card of each aspect."""


class LayoutCard(TypedDict):
    name: str
    players: int
    tiles: int


class WingCard(TypedDict):
    id: str
    name: str


class PackReport(TypedDict):
    name: str
    players: list[int]
    """The numbers of players that can play. The static map suits each of them."""
    layouts: list[LayoutCard]
    wings: list[WingCard]
    hasExperimental: bool
    halfDecks: list[HalfDeckCard]
    faults: list[str]
    warnings: list[str]


def report_of_pack(checked: CheckedPack) -> PackReport:
    """What a usable pack offers, and its warnings."""
    pack, warnings = checked
    wings = pack.static_map.wings if pack.static_map else []
    return {
        "name": pack.name,
        "players": list(range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
        "layouts": [
            {"name": name, "players": layout.player_count, "tiles": len(layout.slots)}
            for name, layout in pack.layouts.items()
        ],
        "wings": [{"id": wing.id, "name": wing.region or wing.id} for wing in wings],
        "hasExperimental": any(tile.category == "X" for tile in pack.tiles),
        "halfDecks": list(map(_half_deck_card, pack.half_decks)),
        "faults": [],
        "warnings": list(map(str, warnings)),
    }


def report_of_faults(bad: BadContent) -> PackReport:
    """The faults and warnings of a pack that cannot be used."""
    return {
        "name": "",
        "players": [],
        "layouts": [],
        "wings": [],
        "hasExperimental": False,
        "halfDecks": [],
        "faults": list(map(str, bad.faults)),
        "warnings": list(map(str, bad.warnings)),
    }


def _half_deck_card(deck: HalfDeck) -> HalfDeckCard:
    costliest = {
        card.aspect: card for card in sorted(deck.cards, key=lambda card: (card.aspect or "", card.cost))
    }
    emblems = [Emblem(aspect=aspect, shapes=emblem_of(card)) for aspect, card in costliest.items()]
    return {"id": deck.id, "name": deck.title, "about": deck.about, "emblems": emblems[:4]}

"""Builds the display: what a browser is sent once to draw a match."""

from tilehall.games.skirmish.content.cards import Card, Content, Faction
from tilehall.games.skirmish.presentation.guides import CROSSED_LAYERS
from tilehall.games.skirmish.presentation.silhouettes import NUMBERS, SIZE, SOLID, TOP, silhouettes
from tilehall.games.skirmish.presentation.wire import (
    FactionCard,
    SkirmishCard,
    SkirmishDisplay,
)
from tilehall.games.skirmish.rules.board import CELL_TEXT, COLUMNS, ROWS, cell_name
from tilehall.games.skirmish.rules.duel import MAX_HAND, MAX_MANA, SIDES
from tilehall.tiles import layers
from tilehall.tiles.perspective import Perspective
from tilehall.tiles.wire import LayerSetBuilder, kit


def _card(card: Card) -> SkirmishCard:
    return {
        "id": card.id,
        "name": card.name,
        "copies": card.copies,
        "cost": card.cost,
        "attack": card.attack,
        "health": card.health,
        "traits": list(card.traits),
        "text": card.text,
        "spell": card.spell is not None,
        "helps": card.helps,
    }


def faction_card(faction: Faction) -> FactionCard:
    """A faction as JSON, with its cards in order of cost."""
    cards = [_card(card) for card in sorted(faction.cards, key=lambda card: card.cost)]
    return {
        "id": faction.id,
        "name": faction.name,
        "about": faction.about,
        "general": _card(faction.general),
        "cards": cards,
    }


def display_of(content: Content) -> SkirmishDisplay:
    builder = LayerSetBuilder()
    builder.number(layers.floor(COLUMNS, ROWS))
    return {
        "sides": list(SIDES),
        "factions": list(map(faction_card, content.factions)),
        "mostHand": MAX_HAND,
        "mostMana": MAX_MANA,
        "squares": {text: cell_name(cell) for cell, text in CELL_TEXT.items()},
        "crossed": list(CROSSED_LAYERS),
        "figures": {
            "size": SIZE,
            "top": TOP,
            "numbers": list(NUMBERS),
            "solid": SOLID,
            "silhouettes": {card: rows[:] for card, rows in silhouettes().items() if card in content.cards},
        },
        "kit": kit(Perspective(COLUMNS, ROWS)),
        "floor": builder.layer_set,
    }

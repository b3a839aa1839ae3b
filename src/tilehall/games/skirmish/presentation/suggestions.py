"""Describes a suggested move: its text, and the cells and card to highlight."""

from typing import NamedTuple

from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, cell_name
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.grid.square import Cell
from tilehall.tiles import layers, looks
from tilehall.tiles.layers import Layer, single

# Nothing else on the board is pink. It is drawn over the regions, so it shows while a unit is selected.
_SUGGESTED_LOOK = looks.SELECT.tinted(0xFF7AD9)


class SuggestedMove(NamedTuple):
    text: str
    layers: list[Layer]
    card: str | None = None
    """The id of the card to highlight in the hand."""


def describe_suggestion(duel: Duel, action: str) -> SuggestedMove:
    def unit_name(at: Cell) -> str:
        """The unit's name, with its cell if another unit has the same name."""
        named = duel.units[at]
        has_copy = sum(other.card.id == named.card.id for other in duel.units.values()) > 1
        return f"{named.card.name} on {cell_name(at)}" if has_copy else named.card.name

    verb, *words = action.split(" ")
    if verb == "end":
        return SuggestedMove("End your turn", [])
    if verb in ("move", "attack"):
        start, end = CELL_BY_TEXT[words[0]], CELL_BY_TEXT[words[1]]
        marks = [single("suggested", "tile_box", start, _SUGGESTED_LOOK.at(255)), _cell_layer(end)]
        if verb == "attack":
            return SuggestedMove(f"Attack {unit_name(end)} with {unit_name(start)}", marks)
        path = layers.route(board.destinations(duel.units, start)[end], _SUGGESTED_LOOK)._replace(
            name="suggested"
        )
        return SuggestedMove(f"Move {unit_name(start)} to {cell_name(end)}", [*marks, path])
    card = duel.content.cards[words[0]]
    if verb == "replace":
        return SuggestedMove(f"Replace {card.name}", [], card.id)
    at = CELL_BY_TEXT[words[1]]
    if card.spell is None:
        return SuggestedMove(f"Summon {card.name} at {cell_name(at)}", [_cell_layer(at)], card.id)
    area = board.area_of(card, at)
    where = f"on {unit_name(at)}" if len(area) == 1 and at in duel.units else f"at {cell_name(at)}"
    return SuggestedMove(f"Cast {card.name} {where}", list(map(_cell_layer, area)), card.id)


def _cell_layer(at: Cell) -> Layer:
    return single("suggested", "tile_large", at, _SUGGESTED_LOOK)

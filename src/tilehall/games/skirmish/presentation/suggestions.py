"""A suggested move in a player's words, and the tiles and card that point it out."""

from typing import NamedTuple

from tilehall.games.skirmish.rules import field as board
from tilehall.games.skirmish.rules.duel import Duel, square
from tilehall.games.skirmish.rules.field import BY_WORD
from tilehall.grid.square import Cell
from tilehall.tiles import layers, looks
from tilehall.tiles.layers import Layer, single

# A colour that means nothing else on the board. It lies over the regions, so it can be followed by hand.
_PINK = looks.SELECT.tinted(0xFF7AD9)


class Pointed(NamedTuple):
    text: str
    layers: list[Layer]
    card: str | None = None
    """In the hand."""


def point_out(duel: Duel, action: str) -> Pointed:
    def unit(at: Cell) -> str:
        """With its cell, if it has a twin."""
        it = duel.units[at]
        twins = sum(other.card.id == it.card.id for other in duel.units.values()) > 1
        return f"{it.card.name} on {square(at)}" if twins else it.card.name

    verb, *words = action.split(" ")
    if verb == "end":
        return Pointed("End your turn", [])
    if verb in ("move", "attack"):
        start, end = BY_WORD[words[0]], BY_WORD[words[1]]
        marks = [single("suggested", "tile_box", start, _PINK.at(255)), _cell(end)]
        if verb == "attack":
            return Pointed(f"Attack {unit(end)} with {unit(start)}", marks)
        path = layers.route(board.destinations(duel.units, start)[end], _PINK)._replace(name="suggested")
        return Pointed(f"Move {unit(start)} to {square(end)}", [*marks, path])
    card = duel.content.cards[words[0]]
    if verb == "replace":
        return Pointed(f"Replace {card.name}", [], card.id)
    at = BY_WORD[words[1]]
    if card.spell is None:
        return Pointed(f"Summon {card.name} at {square(at)}", [_cell(at)], card.id)
    area = board.area_of(card, at)
    where = f"on {unit(at)}" if len(area) == 1 and at in duel.units else f"at {square(at)}"
    return Pointed(f"Cast {card.name} {where}", list(map(_cell, area)), card.id)


def _cell(at: Cell) -> Layer:
    return single("suggested", "tile_large", at, _PINK)

"""Finds the cells where it matters that a unit stands just there. Guides need not try all the others."""

from collections.abc import Container, Iterator

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.board import CELLS, NEIGHBOURS
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.grid.square import Cell


class SpecialCells:
    def __init__(self, duel: Duel) -> None:
        self._duel, self._sources = duel, list(_bonus_sources(duel))
        self._in_auras = {cell for at, card in self._sources if _is_local(card) for cell in NEIGHBOURS[at]}

    def for_move(self, start: Cell) -> Container[Cell]:
        """A move of the unit on `start` to any other cell changes nothing but its place."""
        mover, cells = self._duel.units[start], set(self._in_auras)
        for at, card in self._sources:
            if at == start and (_is_local(card) or card.loyal or card.invader):
                return CELLS
            if card.loyal and self._duel.units[at].seat == mover.id:
                cells.update(NEIGHBOURS[at])
        return CELLS if start in cells else cells

    def for_arrival(self, card: Card) -> Container[Cell]:
        """Playing that minion has the same effect on all the other cells."""
        is_watched = any("summoned" in unit.traits.triggers for unit in self._duel.units.values())
        # The search for a missed win needs the trial of each cell that a Quick minion could attack from.
        if is_watched or card.when_played or card.has_bonuses or "quick" in card.keywords:
            return CELLS
        return self._in_auras


def _bonus_sources(duel: Duel) -> Iterator[tuple[Cell, Card]]:
    for at, unit in duel.units.items():
        relics = duel.sides[unit.seat].relics if unit.is_general else ()
        cards = unit.card, *(duel.content.cards[relic.card] for relic in relics)
        yield from ((at, card) for card in cards if card.has_bonuses)


def _is_local(card: Card) -> bool:
    return any(aura.to == "nearby" for aura in card.auras)

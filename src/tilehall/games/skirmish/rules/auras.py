"""Works out the bonuses that units have for now: auras, conditional bonuses and relics."""

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.perks import Bonus
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import NEIGHBOURS
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.units import Unit, traits_of
from tilehall.grid.square import Cell

Bonuses = dict[Cell, tuple[Bonus | Card, ...]]


def current_bonuses(duel: Duel) -> Bonuses:
    """The bonuses of each unit that has any. They depend on no stat, so one pass finds them all."""
    found: Bonuses = {}
    for at, unit in duel.units.items():
        if unit.card.has_bonuses and not unit.dispelled:
            _add_bonuses(duel, unit.card, unit, at, found)
        if unit.id < 2:
            for relic in duel.sides[unit.seat].relics:
                card = duel.content.cards[relic.card]
                found[at] = (*found.get(at, ()), card)
                _add_bonuses(duel, card, unit, at, found)
    return found


def _add_bonuses(duel: Duel, card: Card, unit: Unit, at: Cell, found: Bonuses) -> None:
    units = duel.units
    if card.loyal and duel.find(unit.seat) in NEIGHBOURS[at]:
        found[at] = (*found.get(at, ()), card.loyal)
    if card.invader and board.in_half_of(at, 1 - unit.seat):
        found[at] = (*found.get(at, ()), card.invader)
    for aura in card.auras:
        left_out = {"friendly": 1 - unit.seat, "enemy": unit.seat}.get(aura.side)
        kind, tribe = aura.kind, aura.tribe.casefold()
        near = ((cell, units[cell]) for cell in NEIGHBOURS[at] if cell in units)
        for cell, other in near if aura.to == "nearby" else units.items():
            if other.seat == left_out or (other is unit and unit.id >= 2):
                continue
            if kind in ("any", "general" if other.id < 2 else "minion") and (
                not tribe or tribe == other.card.tribe.casefold()
            ):
                found[cell] = (*found.get(cell, ()), aura)


def attach_bonuses(duel: Duel) -> None:
    """Gives each unit its bonuses and traits, and leaves its numbers as they are."""
    bonuses = current_bonuses(duel)
    for at, unit in duel.units.items():
        if (auras := bonuses.get(at, ())) or unit.auras or unit.changes or unit.dispelled:
            duel.units[at] = unit._replace(auras=auras, traits=traits_of(unit, auras))

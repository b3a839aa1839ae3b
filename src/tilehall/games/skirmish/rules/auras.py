"""Works out the bonuses that units have for now: auras, conditional bonuses and relics."""

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.perks import Bonus
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.layout import Layout
from tilehall.games.skirmish.rules.masks import BIT, NEARBY, cells_in
from tilehall.games.skirmish.rules.targeting import units_in_scope
from tilehall.games.skirmish.rules.units import Unit, traits_of
from tilehall.grid.square import Cell

Bonuses = dict[Cell, tuple[Bonus | Card, ...]]


def current_bonuses(duel: Duel) -> Bonuses:
    """The bonuses of each unit that has any. They depend on no stat, so one pass finds them all."""
    found: Bonuses = {}
    sources = duel.layout.having["bonuses"]
    if duel.sides[0].relics or duel.sides[1].relics:
        sources |= duel.layout.generals
    for at in cells_in(sources):
        unit = duel.units[at]
        if "bonuses" in unit.traits.roles and not unit.dispelled:
            _add_bonuses(duel, unit.card, unit, at, found)
        if unit.id < 2:
            for relic in duel.sides[unit.seat].relics:
                card = duel.content.cards[relic.card]
                found[at] = (*found.get(at, ()), card)
                if card.has_bonuses:
                    _add_bonuses(duel, card, unit, at, found)
    return found


def _add_bonuses(duel: Duel, card: Card, unit: Unit, at: Cell, found: Bonuses) -> None:
    layout = duel.layout
    if card.loyal and layout.generals & layout.held[unit.seat] & NEARBY[at]:
        found[at] = (*found.get(at, ()), card.loyal)
    if card.invader and board.in_half_of(at, 1 - unit.seat):
        found[at] = (*found.get(at, ()), card.invader)
    for aura in card.auras:
        cells, tribe = units_in_scope(layout, aura.scope, unit.seat), aura.tribe
        if aura.to == "nearby":
            cells &= NEARBY[at]
        elif unit.id >= 2:
            cells &= ~BIT[at]
        for cell in cells_in(cells):
            if not tribe or tribe.casefold() == duel.units[cell].card.tribe.casefold():
                found[cell] = (*found.get(cell, ()), aura)


def is_changed_by_move(layout: Layout, mover: Unit, start: Cell, end: Cell) -> bool:
    """Whether any unit's bonuses might differ after the move. Most moves can skip working them out."""
    having = layout.having
    return bool(
        "bonuses" in mover.traits.roles
        or (mover.id < 2 and having["loyal"])
        or having["nearbyAura"] & (NEARBY[start] | NEARBY[end])
    )


def attach_bonuses(duel: Duel) -> None:
    """Gives each unit its bonuses and traits, and leaves its numbers as they are."""
    bonuses = current_bonuses(duel)
    for at, unit in duel.units.items():
        if (auras := bonuses.get(at, ())) or unit.auras or unit.changes or unit.dispelled:
            duel.replace(at, unit._replace(auras=auras, traits=traits_of(unit, auras)))

"""The board: where a unit can go, whom it can hit, and where a card can land."""

from collections.abc import Iterable
from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card, Spell
from tilehall.grid.square import Cell, around, cells_of, paths_from

COLUMNS, ROWS = 9, 5
CELLS = cells_of(COLUMNS, ROWS)
AROUND = {cell: around(cell, COLUMNS, ROWS) for cell in CELLS}
WORDS = {cell: f"{cell[0]},{cell[1]}" for cell in CELLS}
BY_WORD = {word: cell for cell, word in WORDS.items()}
STARTS = (0, 2), (8, 2)
MANA_TILES = (4, 0), (4, 4), (5, 2)
STRIDE = 2

_FLIGHTS = {cell: paths_from(cell, COLUMNS + ROWS, COLUMNS, ROWS) for cell in CELLS}


class Unit(NamedTuple):
    id: int
    card: Card
    seat: int
    attack: int
    health: int
    full_health: int
    moved: bool = False
    attacked: bool = False
    """Attacking forfeits the move, and a new summon counts as having attacked."""


Units = dict[Cell, Unit]


def provokers(units: Units, at: Cell, seat: int) -> list[Cell]:
    return [
        cell
        for cell in AROUND[at]
        if (unit := units.get(cell)) and unit.seat != seat and "provoke" in unit.card.traits
    ]


def destinations(units: Units, at: Cell) -> dict[Cell, tuple[Cell, ...]]:
    """With the path to each, as if the unit had not yet acted."""
    seat, card = units[at].seat, units[at].card
    if provokers(units, at, seat):
        return {}
    if "flying" in card.traits:
        paths = _FLIGHTS[at]
    else:
        paths = paths_from(
            at, STRIDE, COLUMNS, ROWS, lambda cell: cell not in units or units[cell].seat == seat
        )
    return {cell: path for cell, path in paths.items() if cell not in units}


def reach(units: Units, unit: Unit, at: Cell) -> list[Cell]:
    """The cells that it could hit from there, whoever is on them."""
    return provokers(units, at, unit.seat) or (CELLS if "ranged" in unit.card.traits else AROUND[at])


def targets(units: Units, at: Cell) -> list[Cell]:
    unit = units[at]
    return enemies_in(units, reach(units, unit, at), unit.seat) if unit.attack else []


def threatened(units: Units, at: Cell, stops: Iterable[Cell] | None = None) -> set[Cell]:
    """The cells that it could hit after any move. `stops` are its destinations, if they are known."""
    unit, cells = units[at], set[Cell]()
    if not unit.attack:
        return cells
    for stop in (at, *(destinations(units, at) if stops is None else stops)):
        cells.update(reach(units, unit, stop))
        if len(cells) == len(CELLS):
            break
    return cells


def can_counter(defender: Unit, at: Cell, attacker_at: Cell) -> bool:
    return defender.attack > 0 and ("ranged" in defender.card.traits or attacker_at in AROUND[at])


def blows(units: Units, start: Cell, end: Cell) -> dict[Cell, int]:
    """The damage that an attack and its counter deal, by cell."""
    counter = {start: units[end].attack} if can_counter(units[end], end, start) else {}
    return {end: units[start].attack, **counter}


def spell_blows(units: Units, card: Card, seat: int, at: Cell) -> dict[Cell, int]:
    damage = card.spell.damage if card.spell else 0
    return dict.fromkeys(enemies_in(units, area_of(card, at), seat), damage) if damage else {}


def hurt(unit: Unit, damage: int) -> Unit:
    return unit._replace(health=max(0, unit.health - damage))


def aided(unit: Unit, spell: Spell) -> Unit:
    full = unit.full_health + spell.health
    health = min(full, unit.health + spell.health + spell.heal)
    return unit._replace(attack=unit.attack + spell.attack, health=health, full_health=full)


def enemies_in(units: Units, cells: Iterable[Cell], seat: int) -> list[Cell]:
    return [cell for cell in cells if cell in units and units[cell].seat != seat]


def area_of(card: Card, at: Cell) -> list[Cell]:
    return [at, *AROUND[at]] if card.spell and card.spell.area else [at]


def landings(units: Units, card: Card, seat: int, generals: set[str]) -> list[Cell]:
    """A spell can go only where it would do something."""
    friends = [cell for cell, unit in units.items() if unit.seat == seat]
    if card.spell is None:
        return sorted({cell for friend in friends for cell in AROUND[friend] if cell not in units})
    if card.spell.damage:
        return sorted({cell for enemy in enemies_in(units, units, seat) for cell in area_of(card, enemy)})
    if card.spell.heal:
        return sorted(cell for cell in friends if units[cell].health < units[cell].full_health)
    return sorted(cell for cell in friends if units[cell].card.id not in generals)

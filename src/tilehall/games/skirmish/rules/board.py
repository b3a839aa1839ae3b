"""The board: where a unit can go, whom it can hit, and where a card can land."""

from collections.abc import Iterable
from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card, Spell
from tilehall.grid.square import Cell, around, cells_of, paths_from

COLUMNS, ROWS = 9, 5
CELLS = cells_of(COLUMNS, ROWS)
NEIGHBOURS = {cell: around(cell, COLUMNS, ROWS) for cell in CELLS}
CELL_TEXT = {cell: f"{cell[0]},{cell[1]}" for cell in CELLS}
"""Each cell as it is written in an action, such as `0,2`."""
CELL_BY_TEXT = {text: cell for cell, text in CELL_TEXT.items()}
START_CELLS = (0, 2), (8, 2)
MANA_TILES = (4, 0), (4, 4), (5, 2)
MOVE_RANGE = 2

_FLYING_PATHS = {cell: paths_from(cell, COLUMNS + ROWS, COLUMNS, ROWS) for cell in CELLS}


class Unit(NamedTuple):
    """A general or a minion on the board."""

    id: int
    """A general's id is its seat, and minions count up from 2."""
    card: Card
    seat: int
    attack: int
    health: int
    full_health: int
    moved: bool = False
    attacked: bool = False
    """A unit that has attacked cannot move. A minion that was just summoned counts as having attacked."""

    @property
    def is_general(self) -> bool:
        return self.id < 2


Units = dict[Cell, Unit]


def cell_name(cell: Cell) -> str:
    """The name that players see for the cell, such as `A3`."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def provokers(units: Units, at: Cell, seat: int) -> list[Cell]:
    """The cells next to `at` that hold an enemy of the seat with Provoke."""
    return [
        cell
        for cell in NEIGHBOURS[at]
        if (unit := units.get(cell)) and unit.seat != seat and "provoke" in unit.card.traits
    ]


def destinations(units: Units, at: Cell) -> dict[Cell, tuple[Cell, ...]]:
    """Returns the path to each cell that the unit could move to, ignoring whether it has already acted."""
    seat, card = units[at].seat, units[at].card
    if provokers(units, at, seat):
        return {}
    if "flying" in card.traits:
        paths = _FLYING_PATHS[at]
    else:
        paths = paths_from(
            at, MOVE_RANGE, COLUMNS, ROWS, lambda cell: cell not in units or units[cell].seat == seat
        )
    return {cell: path for cell, path in paths.items() if cell not in units}


def attack_range(units: Units, unit: Unit, at: Cell) -> list[Cell]:
    """The cells that the unit could attack if it stood on `at`, whether or not they hold an enemy."""
    return provokers(units, at, unit.seat) or (CELLS if "ranged" in unit.card.traits else NEIGHBOURS[at])


def targets(units: Units, at: Cell) -> list[Cell]:
    """The cells of the enemies that the unit can attack from where it stands."""
    unit = units[at]
    return enemies_in(units, attack_range(units, unit, at), unit.seat) if unit.attack else []


def threatened(units: Units, at: Cell, moves: Iterable[Cell] | None = None) -> set[Cell]:
    """The cells that the unit could attack after any move. Pass its destinations as `moves` to save time."""
    unit, cells = units[at], set[Cell]()
    if not unit.attack:
        return cells
    for destination in (at, *(destinations(units, at) if moves is None else moves)):
        cells.update(attack_range(units, unit, destination))
        if len(cells) == len(CELLS):
            break
    return cells


def can_counter(defender: Unit, at: Cell, attacker_at: Cell) -> bool:
    """Whether the defender, standing on `at`, strikes back at its attacker."""
    return defender.attack > 0 and ("ranged" in defender.card.traits or attacker_at in NEIGHBOURS[at])


def attack_damage_by_cell(units: Units, start: Cell, end: Cell) -> dict[Cell, int]:
    """The damage that the unit on `start` deals to the one on `end`, and any that it takes in return."""
    counter = {start: units[end].attack} if can_counter(units[end], end, start) else {}
    return {end: units[start].attack, **counter}


def spell_damage_by_cell(units: Units, card: Card, seat: int, at: Cell) -> dict[Cell, int]:
    damage = card.spell.damage if card.spell else 0
    return dict.fromkeys(enemies_in(units, area_of(card, at), seat), damage) if damage else {}


def after_damage(unit: Unit, damage: int) -> Unit:
    return unit._replace(health=max(0, unit.health - damage))


def after_aid(unit: Unit, spell: Spell) -> Unit:
    """Returns the unit after a spell has healed or strengthened it."""
    full = unit.full_health + spell.health
    health = min(full, unit.health + spell.health + spell.heal)
    return unit._replace(attack=unit.attack + spell.attack, health=health, full_health=full)


def enemies_in(units: Units, cells: Iterable[Cell], seat: int) -> list[Cell]:
    return [cell for cell in cells if cell in units and units[cell].seat != seat]


def area_of(card: Card, at: Cell) -> list[Cell]:
    """The cells that the card affects when it is played on `at`."""
    return [at, *NEIGHBOURS[at]] if card.spell and card.spell.area else [at]


def playable_cells(units: Units, card: Card, seat: int, generals: set[str]) -> list[Cell]:
    """The cells that the card can be played on. A spell can go only where it would do something."""
    friends = [cell for cell, unit in units.items() if unit.seat == seat]
    if card.spell is None:
        return sorted({cell for friend in friends for cell in NEIGHBOURS[friend] if cell not in units})
    if card.spell.damage:
        return sorted({cell for enemy in enemies_in(units, units, seat) for cell in area_of(card, enemy)})
    if card.spell.heal:
        return sorted(cell for cell in friends if units[cell].health < units[cell].full_health)
    return sorted(cell for cell in friends if units[cell].card.id not in generals)

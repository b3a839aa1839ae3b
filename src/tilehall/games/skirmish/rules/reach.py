"""Where a unit can go, and whom it can hit."""

from collections.abc import Iterable

from tilehall.games.skirmish.rules.board import CELLS, COLUMNS, IN_LINE, NEIGHBOURS, RAYS, ROWS
from tilehall.games.skirmish.rules.units import Unit, Units
from tilehall.grid.square import Cell, paths_from

MOVE_RANGE = 2

Paths = dict[Cell, tuple[Cell, ...]]

_FLIGHTS = {cell: paths_from(cell, COLUMNS + ROWS, COLUMNS, ROWS) for cell in CELLS}
_PIERCE_RANGES = {cell: list(dict.fromkeys([*NEIGHBOURS[cell], *IN_LINE[cell]])) for cell in CELLS}
_STEPS = {cell: [ray[0] for ray in RAYS[cell] if ray] for cell in CELLS}
# Every walk of one step and then of two. Of two walks to one cell, the earlier open one is taken.
_WALKS = {
    cell: [
        *((cell, first) for first in _STEPS[cell]),
        *((cell, first, second) for first in _STEPS[cell] for second in _STEPS[first]),
    ]
    for cell in CELLS
}


def can_move(unit: Unit) -> bool:
    """Whether it has a move left, wherever it stands."""
    return unit.moves < unit.rounds and not unit.is_stunned and not is_rooted(unit)


def can_attack(unit: Unit) -> bool:
    """Whether it has an attack left, wherever it stands."""
    return unit.attacks < unit.rounds and not unit.is_stunned and is_armed(unit)


def is_rooted(unit: Unit) -> bool:
    keywords = unit.traits.keywords
    return "structure" in keywords or "wall" in keywords


def is_armed(unit: Unit) -> bool:
    return unit.attack > 0 and "structure" not in unit.traits.keywords


def provokers(units: Units, at: Cell, seat: int) -> list[Cell]:
    """The cells next to `at` that hold an enemy of the seat with Provoke."""
    return [
        cell
        for cell in NEIGHBOURS[at]
        if (unit := units.get(cell)) and unit.seat != seat and "provoke" in unit.traits.keywords
    ]


def destinations(units: Units, at: Cell) -> Paths:
    """Returns the path to each cell that the unit could move to, ignoring whether it has a move left."""
    unit = units[at]
    if is_rooted(unit) or provokers(units, at, unit.seat):
        return {}
    if "flying" in unit.traits.keywords:
        return {cell: path for cell, path in _FLIGHTS[at].items() if cell not in units}
    paths: Paths = {}
    for walk in _WALKS[at]:
        if (end := walk[-1]) not in units and end not in paths:
            passed = units.get(walk[1])
            if passed is None or passed.seat == unit.seat:
                paths[end] = walk
    return paths


def path_to(units: Units, at: Cell, end: Cell) -> tuple[Cell, ...]:
    """The path of a legal move."""
    return _FLIGHTS[at][end] if "flying" in units[at].traits.keywords else destinations(units, at)[end]


def weapon_range(unit: Unit, at: Cell) -> list[Cell]:
    """The cells that the unit reaches from `at` if nothing provokes it."""
    keywords = unit.traits.keywords
    if "ranged" in keywords:
        return CELLS
    return _PIERCE_RANGES[at] if "pierce" in keywords else NEIGHBOURS[at]


def attack_range(units: Units, unit: Unit, at: Cell) -> list[Cell]:
    """The cells that the unit could attack if it stood on `at`, whether or not they hold an enemy."""
    return provokers(units, at, unit.seat) or weapon_range(unit, at)


def targets(units: Units, unit: Unit, at: Cell) -> list[Cell]:
    """The cells of the enemies that the unit could attack if it stood on `at`."""
    return enemies_in(units, attack_range(units, unit, at), unit.seat)


def is_legal_attack(units: Units, start: Cell, end: Cell) -> bool:
    unit = units.get(start)
    return unit is not None and can_attack(unit) and end in targets(units, unit, start)


def threatened(units: Units, at: Cell, moves: Iterable[Cell]) -> set[Cell]:
    """The cells that the unit could attack from where it stands, or from any of those cells."""
    unit, cells = units[at], set[Cell]()
    if not is_armed(unit):
        return cells
    guards = [
        cell
        for cell, other in units.items()
        if other.seat != unit.seat and "provoke" in other.traits.keywords
    ]
    provoked = {cell for guard in guards for cell in NEIGHBOURS[guard]}
    for destination in (at, *moves):
        cells.update(
            provokers(units, destination, unit.seat)
            if destination in provoked
            else weapon_range(unit, destination)
        )
        if len(cells) == len(CELLS):
            break
    return cells


def can_strike_back(defender: Unit, at: Cell, attacker_at: Cell) -> bool:
    return is_armed(defender) and attacker_at in weapon_range(defender, at)


def enemies_in(units: Units, cells: Iterable[Cell], seat: int) -> list[Cell]:
    return [cell for cell in cells if cell in units and units[cell].seat != seat]

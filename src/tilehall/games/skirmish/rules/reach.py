"""Where a unit can go, and whom it can hit."""

from collections.abc import Iterable

from tilehall.games.skirmish.rules.board import CELLS, NEIGHBOURS
from tilehall.games.skirmish.rules.masks import mask_of
from tilehall.games.skirmish.rules.squares import SQUARES, Paths, Routes, Square, flights
from tilehall.games.skirmish.rules.units import NEVER, Unit, Units
from tilehall.grid.square import Cell

MOVE_RANGE = 2


def can_move(unit: Unit) -> bool:
    """Whether it has a move left, wherever it stands."""
    return unit.moves < unit.traits.rounds and unit.stunned_until == NEVER and not unit.traits.is_rooted


def can_attack(unit: Unit) -> bool:
    """Whether it has an attack left, wherever it stands."""
    return unit.attacks < unit.traits.rounds and unit.stunned_until == NEVER and is_armed(unit)


def is_rooted(unit: Unit) -> bool:
    return unit.traits.is_rooted


def is_armed(unit: Unit) -> bool:
    return unit.attack > 0 and "structure" not in unit.traits.keywords


def provokers(units: Units, at: Cell, seat: int) -> list[Cell]:
    """The cells next to `at` that hold an enemy of the seat with Provoke."""
    return [
        cell
        for cell in NEIGHBOURS[at]
        if (unit := units.get(cell)) and unit.seat != seat and "provoke" in unit.traits.keywords
    ]


def routes_of(unit: Unit, square: Square, enemies: int) -> Routes:
    """The routes of a unit that is free to move, among that mask of enemies. It needs an empty last cell."""
    return flights(square) if "flying" in unit.traits.keywords else square.walks[enemies & square.steps]


def destinations(units: Units, at: Cell) -> Paths:
    """Returns the path to each cell that the unit could move to, ignoring whether it has a move left."""
    unit = units[at]
    enemies = enemies_in(units, NEIGHBOURS[at], unit.seat)
    if unit.traits.is_rooted or (enemies and provokers(units, at, unit.seat)):
        return {}
    paths = routes_of(unit, SQUARES[at], mask_of(enemies)).paths
    return {end: path for end, path in paths.items() if end not in units}


def path_to(units: Units, at: Cell, end: Cell) -> tuple[Cell, ...]:
    """The path of a legal move."""
    return destinations(units, at)[end]


def weapon_range(unit: Unit, at: Cell) -> list[Cell]:
    """The cells that the unit reaches from `at` if nothing provokes it."""
    return SQUARES[at].ranges[unit.traits.weapon]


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

"""Where a unit can go, and whom it can hit."""

from collections.abc import Iterable
from functools import cache

from tilehall.games.skirmish.content.traits import Weapon
from tilehall.games.skirmish.rules.board import CELL_TEXT, CELLS, COLUMNS, IN_LINE, NEIGHBOURS, RAYS, ROWS
from tilehall.games.skirmish.rules.layout import Layout
from tilehall.games.skirmish.rules.masks import BIT, NEARBY, mask_of
from tilehall.games.skirmish.rules.units import NEVER, Unit, Units
from tilehall.grid.square import Cell, paths_from

MOVE_RANGE = 2

Paths = dict[Cell, tuple[Cell, ...]]


class Range:
    """The cells that a kind of weapon reaches from one cell, in the order of the legal actions."""

    __slots__ = ("at", "cells", "mask")

    def __init__(self, at: Cell, cells: list[Cell]) -> None:
        self.at, self.cells, self.mask = at, cells, mask_of(cells)


class Routes:
    """Some paths from one cell, in the order of the legal actions. Their last cells may not be empty."""

    __slots__ = ("actions", "ends", "paths")

    def __init__(self, paths: Paths) -> None:
        self.paths, self.ends = paths, mask_of(paths)
        self.actions = [
            (BIT[end], f"move {CELL_TEXT[path[0]]} {CELL_TEXT[end]}") for end, path in paths.items()
        ]
        """The bit of each path's last cell, and the action that takes the path."""


WEAPONS: dict[Weapon, dict[Cell, Range]] = {
    "melee": {at: Range(at, NEIGHBOURS[at]) for at in CELLS},
    "pierce": {at: Range(at, list(dict.fromkeys([*NEIGHBOURS[at], *IN_LINE[at]]))) for at in CELLS},
    "ranged": {at: Range(at, CELLS) for at in CELLS},
}
_STEPS = {cell: [ray[0] for ray in RAYS[cell] if ray] for cell in CELLS}
_STEP_MASKS = {cell: mask_of(steps) for cell, steps in _STEPS.items()}
_NO_ROUTES = Routes({})


@cache
def _flights(at: Cell) -> Routes:
    return Routes(paths_from(at, COLUMNS + ROWS, COLUMNS, ROWS))


@cache
def _walks(at: Cell, blocked: int) -> Routes:
    """The walks of one step and then of two, if enemies block those first steps."""
    paths: Paths = {first: (at, first) for first in _STEPS[at]}
    for first in _STEPS[at]:
        for second in () if BIT[first] & blocked else _STEPS[first]:
            paths.setdefault(second, (at, first, second))
    return Routes(paths)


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


def routes_of(layout: Layout, unit: Unit, at: Cell) -> Routes:
    """The unit can move along those of these that end on an empty cell, if it has a move left."""
    enemies = layout.held[1 - unit.seat] & NEARBY[at]
    return _routes(unit, at, enemies, enemies & layout.having["provoke"] != 0)


def _routes(unit: Unit, at: Cell, enemies: int, is_provoked: bool) -> Routes:
    if is_provoked or unit.traits.is_rooted:
        return _NO_ROUTES
    return _flights(at) if "flying" in unit.traits.keywords else _walks(at, enemies & _STEP_MASKS[at])


def destinations(units: Units, at: Cell) -> Paths:
    """Returns the path to each cell that the unit could move to, ignoring whether it has a move left."""
    unit = units[at]
    enemies = enemies_in(units, NEIGHBOURS[at], unit.seat)
    routes = _routes(unit, at, mask_of(enemies), bool(enemies and provokers(units, at, unit.seat)))
    return {end: path for end, path in routes.paths.items() if end not in units}


def path_to(units: Units, at: Cell, end: Cell) -> tuple[Cell, ...]:
    """The path of a legal move."""
    return destinations(units, at)[end]


def weapon_range(unit: Unit, at: Cell) -> list[Cell]:
    """The cells that the unit reaches from `at` if nothing provokes it."""
    return WEAPONS[unit.traits.weapon][at].cells


def attack_range(units: Units, unit: Unit, at: Cell) -> list[Cell]:
    """The cells that the unit could attack if it stood on `at`, whether or not they hold an enemy."""
    return provokers(units, at, unit.seat) or weapon_range(unit, at)


def targets(units: Units, unit: Unit, at: Cell) -> list[Cell]:
    """The cells of the enemies that the unit could attack if it stood on `at`."""
    return enemies_in(units, attack_range(units, unit, at), unit.seat)


def target_mask(layout: Layout, unit: Unit, at: Cell) -> int:
    """The same as `targets`, but quicker, for a caller that has the duel's layout."""
    enemies = layout.held[1 - unit.seat]
    return enemies & layout.having["provoke"] & NEARBY[at] or enemies & WEAPONS[unit.traits.weapon][at].mask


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

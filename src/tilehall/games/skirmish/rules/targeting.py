"""Which units an effect applies to, and where it puts a unit."""

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.perks import Scope
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELLS, NEIGHBOURS
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.layout import Layout
from tilehall.games.skirmish.rules.masks import (
    BIT,
    EVERY_CELL,
    HALVES,
    LINES,
    NEARBY,
    SHAPE_MASKS,
    cells_in,
    mask_of,
)
from tilehall.games.skirmish.rules.tasks import Source
from tilehall.games.skirmish.rules.units import Unit
from tilehall.grid.square import Cell


def is_whose(whose: str, seat: int, own_seat: int) -> bool:
    return whose == "any" or (seat == own_seat) == (whose == "friendly")


def meets(duel: Duel, wanted: fx.Filter, unit: Unit, at: Cell, seat: int, origin: Cell) -> bool:
    """Whether the unit on `at` meets the conditions, as they are seen by that seat from `origin`."""
    for condition in wanted.conditions:
        match condition:
            case "side":
                met = is_whose(wanted.side or "any", unit.seat, seat)
            case "kind":
                met = unit.is_general == (wanted.kind == "general")
            case "tribe":
                met = unit.card.tribe.casefold() == wanted.tribe.casefold()
            case "attack_at_most":
                met = unit.attack <= (wanted.attack_at_most or 0)
            case "attack_at_least":
                met = unit.attack >= (wanted.attack_at_least or 0)
            case "keyword":
                met = unit.has(wanted.keyword or "")
            case "damaged":
                met = unit.health < unit.full_health
            case _:
                met = bool(BIT[at] & _cells_where(duel, wanted.where, seat, origin))
        if not met:
            return False
    return True


def _cells_where(duel: Duel, where: str | None, seat: int, origin: Cell) -> int:
    match where:
        case "nearby":
            return NEARBY[origin]
        case "inLine":
            return LINES[origin]
        case "onRot":
            return mask_of(duel.rot)
    return HALVES[seat if where == "ownHalf" else 1 - seat]


def origin_of(duel: Duel, source: Source) -> Cell:
    """Where the source's unit is now, or where it was if it has left the board."""
    return duel.layout.cells.get(source.unit.id, source.at)


def units_in_scope(layout: Layout, scope: Scope, seat: int) -> int:
    """The mask of the units of those sides and kinds, as the seat sees them."""
    held = layout.held
    cells = held[0] | held[1] if scope.side == "any" else held[seat if scope.side == "friendly" else 1 - seat]
    if not scope.generals:
        cells &= ~layout.generals
    return cells if scope.minions else cells & layout.generals


def eligible(
    duel: Duel, effect: fx.UnitEffect, seat: int, origin: Cell, is_spell: bool, among: int = EVERY_CELL
) -> int:
    """The mask of the units that the seat's effect can affect from `origin`, unless they are dying."""
    layout = duel.layout
    cells = among & units_in_scope(layout, effect.scope, seat)
    if is_spell and layout.having["spellproof"]:
        cells &= ~(layout.having["spellproof"] & layout.held[1 - seat])
    if effect.where:
        cells &= _cells_where(duel, effect.where, seat, origin)
    if cells and effect.asks_about_units:
        return mask_of(
            [at for at in cells_in(cells) if meets(duel, effect, duel.units[at], at, seat, origin)]
        )
    return cells


def candidates(duel: Duel, effect: fx.UnitEffect, source: Source) -> list[Cell]:
    """The cells of the units that the effect applies to. A random effect picks one of them."""
    seat, to, units, origin = source.unit.seat, effect.to, duel.units, origin_of(duel, source)
    if to in ("all", "random"):
        # A minion's "all" means all others, and a dying unit is not worth a random hit.
        itself = None if source.unit.id < 2 else source.unit.id
        found = eligible(duel, effect, seat, origin, source.is_spell)
        return [at for at in cells_in(found) if units[at].id != itself and units[at].health]
    if to in fx.SHAPES:
        there = there_of(duel, source)
        cells, among = (board.shape_cells(to, there), SHAPE_MASKS[to][there]) if there else ([], 0)
    elif to == "nearby":
        cells, among = NEIGHBOURS[origin], NEARBY[origin]
    else:
        named = {"self": source.unit.id, "general": seat, "enemyGeneral": 1 - seat}
        cells, among = ([at], BIT[at]) if (at := duel.find(named.get(to, source.other))) else ([], 0)
    if not (found := eligible(duel, effect, seat, origin, source.is_spell, among)):
        return []
    return [at for at in cells if BIT[at] & found and (units[at].health or effect.do == "damage")]


def there_of(duel: Duel, source: Source) -> Cell | None:
    return (duel.find(source.other) if source.other is not None else None) or source.there


def has_room(duel: Duel, place: fx.Place, source: Source) -> bool:
    """Whether any cell of the place is empty."""
    return not all(map(duel.units.__contains__, _cells_of(duel, place, source)))


def open_cells(duel: Duel, place: fx.Place, source: Source) -> list[Cell]:
    """The empty cells of a place, in the order in which units fill them. At random, it has every one."""
    seat, cells = source.unit.seat, _cells_of(duel, place, source)
    empty = [cell for cell in cells if cell not in duel.units]
    if place == "random" or len(empty) < 2:
        return empty
    enemy, (x, y) = _enemy_general(duel, seat), cells[0]
    return sorted(empty, key=lambda cell: (
        # Units that spill over from one cell line up across the board first.
        () if place == "nearby" else (abs(cell[0] - x), abs(cell[1] - y)),
        board.steps_between(cell, enemy),
        cell[0] if seat else -cell[0],
    ))  # fmt: skip


def _cells_of(duel: Duel, place: fx.Place, source: Source) -> list[Cell]:
    """A place that is one cell comes first, and then the cells that units spill over into."""
    if place == "random":
        return CELLS
    if place == "nearby":
        return NEIGHBOURS[origin_of(duel, source)]
    if place == "behindEnemyGeneral":
        seat = source.unit.seat
        cell = board.behind(_enemy_general(duel, seat), 1 - seat)
        return [cell] if cell in NEIGHBOURS else []
    if place == "here":
        middle: Cell | None = origin_of(duel, source)
    else:
        middle = there_of(duel, source) if place == "there" else source.destination
    return board.shape_cells("area", middle) if middle else []


def _enemy_general(duel: Duel, seat: int) -> Cell:
    return duel.find(1 - seat) or board.START_CELLS[1 - seat]


def tally(duel: Duel, per: fx.Tally, source: Source, target: Unit) -> int:
    """The number by which an effect's amounts are multiplied."""
    seat, units, origin = source.unit.seat, duel.units, origin_of(duel, source)
    itself = unit if (unit := units.get(origin)) and unit.id == source.unit.id else source.unit
    match per:
        case "friendlyMinions" | "enemyMinions":
            owner = seat if per == "friendlyMinions" else 1 - seat
            return sum(unit.seat == owner and not unit.is_general for unit in units.values())
        case "nearbyEnemies":
            return sum(cell in units and units[cell].seat != seat for cell in NEIGHBOURS[origin])
        case "cardsInHand":
            return len(duel.sides[seat].hand)
        case "relics":
            return len(duel.sides[seat].relics)
        case "rotTiles":
            return sum(owner == seat for owner in duel.rot.values())
        case "ownAttack":
            return itself.attack
        case "ownHealth":
            return itself.health
        case "targetAttack":
            return target.attack

"""Which units an effect applies to, and where it puts a unit."""

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELLS, NEIGHBOURS
from tilehall.games.skirmish.rules.duel import Duel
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
                met = _is_where(duel, wanted.where, at, seat, origin)
        if not met:
            return False
    return True


def _is_where(duel: Duel, where: str | None, at: Cell, seat: int, origin: Cell) -> bool:
    match where:
        case "nearby":
            return at in NEIGHBOURS[origin]
        case "inLine":
            return at in board.IN_LINE[origin]
        case "onRot":
            return at in duel.rot
    return board.in_half_of(at, seat if where == "ownHalf" else 1 - seat)


def origin_of(duel: Duel, source: Source) -> Cell:
    """Where the source's unit is now, or where it was if it has left the board."""
    unit = duel.units.get(source.at)
    return source.at if unit and unit.id == source.unit.id else duel.find(source.unit.id) or source.at


def eligible(duel: Duel, effect: fx.Targeted, source: Source, cells: list[Cell]) -> list[Cell]:
    """Those of the cells that hold a unit which the effect can affect."""
    seat, origin, found = source.unit.seat, origin_of(duel, source), []
    for at in cells:
        if (unit := duel.units.get(at)) is None or (effect.minions_only and unit.is_general):
            continue
        if source.is_spell and unit.seat != seat and "spellproof" in unit.traits.keywords:
            continue
        if (unit.health or effect.__class__ is fx.Damage) and meets(duel, effect, unit, at, seat, origin):
            found.append(at)
    return found


def candidates(duel: Duel, effect: fx.Targeted, source: Source) -> list[Cell]:
    """The cells of the units that the effect applies to. A random effect picks one of them."""
    seat, to = source.unit.seat, effect.to
    if to in fx.SHAPES:
        cells = board.shape_cells(to, there) if (there := there_of(duel, source)) else []
    elif to == "nearby":
        cells = NEIGHBOURS[origin_of(duel, source)]
    elif to in ("all", "random"):
        # A minion's "all" means all others, and a dying unit is not worth a random hit.
        itself = None if source.unit.is_general else source.unit.id
        cells = sorted(at for at, unit in duel.units.items() if unit.id != itself and unit.health)
    else:
        named = {"self": source.unit.id, "general": seat, "enemyGeneral": 1 - seat}
        cells = [at] if (at := duel.find(named.get(to, source.other))) else []
    return eligible(duel, effect, source, cells)


def there_of(duel: Duel, source: Source) -> Cell | None:
    return (duel.find(source.other) if source.other is not None else None) or source.there


def open_cells(duel: Duel, place: fx.Place, source: Source) -> list[Cell]:
    """The empty cells of a place, in the order in which units fill them. At random, it has every one."""
    seat, units = source.unit.seat, duel.units
    if place == "random":
        return [cell for cell in CELLS if cell not in units]
    enemy = duel.find(1 - seat) or board.START_CELLS[1 - seat]
    if place == "behindEnemyGeneral":
        cell = board.behind(enemy, 1 - seat)
        return [cell] if cell in NEIGHBOURS and cell not in units else []
    if place in ("nearby", "here"):
        middle: Cell | None = origin_of(duel, source)
    else:
        middle = there_of(duel, source) if place == "there" else source.destination
    if middle is None:
        return []
    x, y = middle
    around = sorted((cell for cell in NEIGHBOURS[middle] if cell not in units), key=lambda cell: (
        # Units that spill over from one cell line up across the board first.
        () if place == "nearby" else (abs(cell[0] - x), abs(cell[1] - y)),
        board.steps_between(cell, enemy),
        cell[0] if seat else -cell[0],
    ))  # fmt: skip
    return around if place == "nearby" or middle in units else [middle, *around]


def tally(duel: Duel, per: fx.Tally | None, source: Source, target: Unit) -> int:
    """The number by which an effect's amounts are multiplied."""
    if per is None:
        return 1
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

"""Moving and attacking."""

from tilehall.core.events import Json
from tilehall.games.skirmish.rules import board, reach
from tilehall.games.skirmish.rules.board import NEIGHBOURS, cell_name
from tilehall.games.skirmish.rules.duel import LastAction, unit_name
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.tasks import Hit
from tilehall.games.skirmish.rules.units import SPENT, Units
from tilehall.grid.square import Cell


def move(resolver: Resolver, start: Cell, end: Cell) -> None:
    duel = resolver.duel
    path, unit = reach.path_to(duel.units, start, end), duel.units.pop(start)
    duel.units[end] = unit._replace(moves=unit.moves + 1, attacks=max(unit.attacks, unit.moves))
    duel.last = LastAction(unit.seat, "move", path)
    data = {"unit": unit.id, "path": [list(cell) for cell in path]}
    resolver.tell("move", f"{unit_name(unit)} moved to {cell_name(end)}.", data)
    resolver.collect_mana(end)


def attack(resolver: Resolver, start: Cell, end: Cell) -> None:
    """Queues every hit of the attack, and then every strike back, before any of them lands."""
    duel, units = resolver.duel, resolver.duel.units
    attacker, defender = units[start], units[end]
    attacks = attacker.attacks + 1 if attacker.attacks + 1 < attacker.rounds else SPENT
    units[start] = attacker._replace(attacks=attacks, moves=max(attacker.moves, attacks))
    duel.last = LastAction(attacker.seat, "attack", (start, end))
    sneak = attacker.traits.sneak if start == board.behind(end, defender.seat) else 0
    pierced, swept = _pierced(units, start, end), _swept(units, start, end)
    others = list(dict.fromkeys([*pierced, *swept]))
    strikers = [
        at for at in (*([] if sneak else [end]), *pierced) if reach.can_strike_back(units[at], at, start)
    ]
    data: Json = {"unit": attacker.id, "target": defender.id, "countered": end in strikers}
    if others:
        data["others"] = [units[at].id for at in others]
    text = f"{unit_name(attacker)} attacked {unit_name(defender)}{' from behind' * bool(sneak)}."
    resolver.tell("attack", text, data)
    resolver.queue.append(Hit(defender.id, attacker.attack + sneak, attacker.id))
    resolver.queue.extend(Hit(units[at].id, attacker.attack, attacker.id) for at in others)
    resolver.queue.extend(Hit(attacker.id, units[at].attack, units[at].id) for at in strikers)
    resolver.trigger("attacks", attacker, start, defender, end)


def _pierced(units: Units, start: Cell, end: Cell) -> list[Cell]:
    """The other enemies that lie in the target's direction, if the attacker has Pierce."""
    if "pierce" not in units[start].traits.keywords:
        return []
    ray = next((ray for ray in board.RAYS[start] if end in ray), [])
    return [cell for cell in reach.enemies_in(units, ray, units[start].seat) if cell != end]


def _swept(units: Units, start: Cell, end: Cell) -> list[Cell]:
    if "sweep" not in units[start].traits.keywords or end not in NEIGHBOURS[start]:
        return []
    return [cell for cell in reach.enemies_in(units, NEIGHBOURS[start], units[start].seat) if cell != end]

"""Moving and attacking."""

from tilehall.games.skirmish.rules import board, narration, reach
from tilehall.games.skirmish.rules.auras import is_changed_by_move
from tilehall.games.skirmish.rules.board import NEIGHBOURS
from tilehall.games.skirmish.rules.duel import LastAction
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.squares import SQUARES
from tilehall.games.skirmish.rules.tasks import Hit
from tilehall.games.skirmish.rules.units import SPENT, Units
from tilehall.grid.square import Cell


def move(resolver: Resolver, start: Cell, end: Cell) -> None:
    duel = resolver.duel
    unit = duel.units[start].copy()
    path = reach.routes_of(unit, SQUARES[start], duel.layout.held[1 - unit.seat]).paths[end]
    if unit.attacks < unit.moves:
        unit.attacks = unit.moves
    unit.moves += 1
    duel.move(start, end, unit)
    resolver.auras_are_stale = is_changed_by_move(duel.layout, unit, start, end)
    duel.last = LastAction(unit.seat, "move", path)
    resolver.tell(narration.moved, unit, path)
    resolver.collect_mana(end)


def attack(resolver: Resolver, start: Cell, end: Cell) -> None:
    """Queues every hit of the attack, and then every strike back, before any of them lands."""
    duel, units = resolver.duel, resolver.duel.units
    attacker, defender = units[start], units[end]
    tired = units[start] = attacker.copy()
    tired.attacks = attacker.attacks + 1 if attacker.attacks + 1 < attacker.traits.rounds else SPENT
    tired.moves = max(attacker.moves, tired.attacks)
    duel.last = LastAction(attacker.seat, "attack", (start, end))
    sneak = attacker.traits.sneak if start == board.behind(end, defender.seat) else 0
    pierced, swept = _pierced(units, start, end), _swept(units, start, end)
    others = [units[at] for at in dict.fromkeys(pierced + swept)] if pierced or swept else []
    strikers = pierced if sneak else [end, *pierced]
    strikers = [at for at in strikers if reach.can_strike_back(units[at], at, start)]
    resolver.tell(narration.attacked, attacker, defender, others, end in strikers, sneak > 0)
    resolver.queue.append(Hit(defender.id, attacker.attack + sneak, attacker.id))
    for other in others:
        resolver.queue.append(Hit(other.id, attacker.attack, attacker.id))
    for at in strikers:
        resolver.queue.append(Hit(attacker.id, units[at].attack, units[at].id))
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

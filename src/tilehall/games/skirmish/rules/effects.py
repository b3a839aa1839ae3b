"""What each effect does. It happens at once, and whatever it sets off joins the back of the queue."""

from bisect import insort
from typing import TYPE_CHECKING

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules import board, narration, piles
from tilehall.games.skirmish.rules.board import NEIGHBOURS
from tilehall.games.skirmish.rules.duel import MAX_HAND, CostChange
from tilehall.games.skirmish.rules.masks import cells_in
from tilehall.games.skirmish.rules.targeting import candidates, open_cells, origin_of, tally, there_of
from tilehall.games.skirmish.rules.tasks import Hit, Source
from tilehall.games.skirmish.rules.units import NEVER, Change, Unit, changed, new_unit, plain_change, restated
from tilehall.grid.square import Cell

if TYPE_CHECKING:
    from tilehall.games.skirmish.rules.resolver import Resolver


def carry_out(resolver: "Resolver", effect: fx.AnyEffect, source: Source) -> int:
    """Returns the number of units or cells that the effect applied to."""
    seat = source.unit.seat
    # Comparing `do` is several times quicker than testing the class of a pydantic model.
    match effect.do:
        case "summon":
            _summon(resolver, effect, source)
            return effect.count
        case "rot":
            _lay_rot(resolver, effect, source)
            return 1
        case "draw":
            for drawer in {"friendly": [seat], "enemy": [1 - seat], "any": [seat, 1 - seat]}[effect.side]:
                for _ in range(effect.count):
                    piles.draw(resolver, drawer, effect.cards, source.causes)
            return effect.count
        case "changeCost":
            _change_cost(resolver, effect, seat if effect.side == "friendly" else 1 - seat)
            return 1
        case _:
            return _affect_all(resolver, effect, source)


def _affect_all(resolver: "Resolver", effect: fx.UnitEffect, source: Source) -> int:
    duel = resolver.duel
    cells = candidates(duel, effect, source)
    if effect.to == "random" and cells:
        cells = [resolver.pick(cells)]
    if effect.do == "dispel":
        shaped = effect.to in fx.SHAPES and (there := there_of(duel, source))
        _clear_tiles(resolver, board.shape_cells(effect.to, there) if shaped and there else cells)
    if (effect.do == "damage" or effect.do == "heal" or effect.do == "give") and effect.per:
        # Amounts are fixed first, so that what happens to one target does not change the next one's.
        for at, times in [(at, tally(duel, effect.per, source, duel.units[at])) for at in cells]:
            _affect(resolver, effect, source, at, times)
    else:
        for at in cells:
            _affect(resolver, effect, source, at, 1)
    return len(cells)


def _affect(resolver: "Resolver", effect: fx.UnitEffect, source: Source, at: Cell, times: int) -> None:
    duel, causes = resolver.duel, source.causes
    unit = duel.units[at]
    match effect.do:
        case "damage" if times:
            amount, dealer = effect.amount * times, None if source.is_spell else source.unit.id
            if source.is_spell:
                for cell in cells_in(duel.layout.having["spellDamage"] & duel.layout.held[source.unit.seat]):
                    amount += duel.units[cell].traits.spell_damage
            resolver.hit(Hit(unit.id, amount, dealer, causes))
        case "heal":
            health = (
                unit.full_health
                if effect.full
                else min(unit.full_health, unit.health + effect.amount * times)
            )
            if health > unit.health:
                _aid(resolver, at, healed := unit._replace(health=health), source)
                resolver.announce("healed", healed, at, causes)
        case "give" if times or effect.grant:
            change = plain_change(effect.attack * times, effect.health * times)
            if effect.grant or effect.this_turn:
                change = change._replace(grant=effect.grant, until=duel.turn if effect.this_turn else None)
            _aid(resolver, at, changed(unit, change), source, effect.grant)
        case "setStats":
            mended = unit if effect.health is None else unit._replace(health=unit.full_health)
            change = Change(effect.attack, effect.health, True, None, duel.turn if effect.this_turn else None)
            _aid(resolver, at, changed(mended, change), source)
        case "destroy":
            killer = None if source.is_spell else source.unit.id
            resolver.update(at, unit._replace(health=0), causes, killer)
            if killer_at := duel.find(killer):
                resolver.trigger("kills", duel.units[killer_at], killer_at, unit, at, causes)
        case "transform":
            transform(resolver, at, duel.content.cards[effect.into], "turned into")
        case "returnToHand":
            _return_to_hand(resolver, at)
        case "stun":
            duel.units[at] = unit._replace(stunned_until=duel.turn + (2 if unit.seat == duel.turn % 2 else 1))
            resolver.tell(narration.stunned, unit)
        case "dispel":
            _dispel(resolver, at, source)
        case "ready" if unit.moves or unit.attacks:
            duel.units[at] = unit._replace(moves=0, attacks=0)
            resolver.tell(narration.readied, unit)
        case "teleport":
            _teleport(resolver, effect, source, at)


def _aid(resolver: "Resolver", at: Cell, after: Unit, source: Source, grant: fx.Grant | None = None) -> None:
    resolver.tell(narration.aided, resolver.update(at, after, source.causes), after, grant)


def transform(resolver: "Resolver", at: Cell, card: Card, verb: str) -> None:
    """Replaces a minion with a fresh token. It keeps its id, and what it has done this turn."""
    old = resolver.duel.units[at]
    new = new_unit(old.id, card, old.seat, token=True)
    new.moves, new.attacks = old.moves, old.attacks
    resolver.duel.replace(at, new)
    resolver.auras_are_stale = True
    resolver.tell(narration.transformed, old, verb, card)


def vanish(resolver: "Resolver", at: Cell, how: str = "vanished") -> None:
    """Takes a minion off the board, which is not dying."""
    resolver.tell(narration.vanished, resolver.duel.take(at), how)
    resolver.auras_are_stale = True


def _return_to_hand(resolver: "Resolver", at: Cell) -> None:
    unit = resolver.duel.units[at]
    side, card = resolver.duel.sides[unit.seat], unit.card.id
    if unit.token:
        vanish(resolver, at)
    elif len(side.hand) >= MAX_HAND:
        vanish(resolver, at, "found its owner’s hand full, and was discarded")
    else:
        # A minion that a hand-written position put on the board was never played.
        if card in side.spent:
            side.spent.remove(card)
        insort(side.hand, card)
        vanish(resolver, at, "returned to its owner’s hand")


def _dispel(resolver: "Resolver", at: Cell, source: Source) -> None:
    unit = resolver.duel.units[at]
    resolver.tell(narration.dispelled, unit)
    resolver.auras_are_stale = True
    if "wall" in unit.traits.keywords and not unit.is_general:
        vanish(resolver, at)
    else:
        bare = unit._replace(changes=(), dispelled=True, stunned_until=NEVER, hatches=None)
        resolver.restate(at, restated(bare), source.causes)


def _clear_tiles(resolver: "Resolver", cells: list[Cell]) -> None:
    duel = resolver.duel
    if cleared := [cell for cell in cells if cell in duel.rot or cell in duel.mana_tiles]:
        duel.rot = {cell: owner for cell, owner in duel.rot.items() if cell not in cleared}
        duel.mana_tiles = tuple(cell for cell in duel.mana_tiles if cell not in cleared)
        resolver.tell(narration.ground_cleared, cleared)


def _teleport(resolver: "Resolver", effect: fx.Teleport, source: Source, at: Cell) -> None:
    unit = resolver.duel.units[at]
    if not (cells := open_cells(resolver.duel, effect.place, source)):
        resolver.tell(narration.no_room, unit.seat, unit.card)
        return
    end = resolver.pick(cells) if effect.place == "random" else cells[0]
    resolver.duel.move(at, end, unit)
    resolver.auras_are_stale = True
    resolver.tell(narration.teleported, unit, end)
    resolver.collect_mana(end)


def _summon(resolver: "Resolver", effect: fx.Summon, source: Source) -> None:
    card, cells = resolver.duel.content.cards[effect.card], open_cells(resolver.duel, effect.place, source)
    for _ in range(effect.count):
        if not cells:
            resolver.tell(narration.no_room, source.unit.seat, card)
            return
        cells.remove(at := resolver.pick(cells) if effect.place == "random" else cells[0])
        resolver.make(card, source.unit.seat, at, source.causes)


def _lay_rot(resolver: "Resolver", effect: fx.Rot, source: Source) -> None:
    duel, seat = resolver.duel, source.unit.seat
    if effect.place in ("here", "nearby"):
        origin = origin_of(duel, source)
        cells = [origin] if effect.place == "here" else NEIGHBOURS[origin]
    elif there := there_of(duel, source):
        cells = [there] if effect.place == "there" else board.shape_cells("area", there)
    else:
        cells = []
    if fresh := [cell for cell in cells if duel.rot.get(cell) != seat]:
        duel.rot = duel.rot | dict.fromkeys(fresh, seat)
        resolver.tell(narration.rot_laid, seat, fresh)


def _change_cost(resolver: "Resolver", effect: fx.ChangeCost, seat: int) -> None:
    duel = resolver.duel
    until = duel.turn + (seat != duel.turn % 2)
    duel.sides[seat].cost_changes += (CostChange(effect.cards, effect.amount, effect.next_only, until),)
    resolver.tell(narration.costs_changed, seat, effect)

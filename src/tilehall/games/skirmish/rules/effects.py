"""What each effect does. It happens at once, and whatever it sets off joins the back of the queue."""

from bisect import insort
from typing import TYPE_CHECKING

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.wording import perk_names
from tilehall.games.skirmish.rules import board, piles
from tilehall.games.skirmish.rules.board import NEIGHBOURS, cell_name
from tilehall.games.skirmish.rules.duel import MAX_HAND, SIDES, CostChange, unit_name
from tilehall.games.skirmish.rules.targeting import candidates, open_cells, origin_of, tally, there_of
from tilehall.games.skirmish.rules.tasks import Hit, Source
from tilehall.games.skirmish.rules.units import NEVER, Change, Unit, changed, new_unit, plain_change, restated
from tilehall.grid.square import Cell

if TYPE_CHECKING:
    from tilehall.games.skirmish.rules.resolver import Resolver


def carry_out(resolver: "Resolver", effect: fx.AnyEffect, source: Source) -> int:
    """Returns the number of units or cells that the effect applied to."""
    duel, seat = resolver.duel, source.unit.seat
    if isinstance(effect, fx.Targeted):
        cells = candidates(duel, effect, source)
        if effect.to == "random" and cells:
            cells = [resolver.pick(cells)]
        if isinstance(effect, fx.Dispel):
            shaped = effect.to in fx.SHAPES and (there := there_of(duel, source))
            _clear_tiles(resolver, board.shape_cells(effect.to, there) if shaped and there else cells)
        # Amounts are fixed first, so that what happens to one target does not change the next one's.
        per = getattr(effect, "per", None)
        for at, times in [(at, tally(duel, per, source, duel.units[at])) for at in cells]:
            _affect(resolver, effect, source, at, times)
        return len(cells)
    match effect:
        case fx.Summon():
            _summon(resolver, effect, source)
            return effect.count
        case fx.Rot():
            _lay_rot(resolver, effect, source)
        case fx.Draw():
            for drawer in {"friendly": [seat], "enemy": [1 - seat], "any": [seat, 1 - seat]}[effect.side]:
                for _ in range(effect.count):
                    piles.draw(resolver, drawer, effect.cards, source.causes)
            return effect.count
        case fx.ChangeCost():
            _change_cost(resolver, effect, seat if effect.side == "friendly" else 1 - seat)
    return 1


def _affect(resolver: "Resolver", effect: fx.Targeted, source: Source, at: Cell, times: int) -> None:
    duel, causes = resolver.duel, source.causes
    unit = duel.units[at]
    until = duel.turn if getattr(effect, "this_turn", False) else None
    match effect:
        case fx.Damage() if times:
            seat = source.unit.seat
            extra = (
                sum(it.traits.spell_damage for it in duel.units.values() if it.seat == seat)
                if source.is_spell
                else 0
            )
            resolver.hit(
                Hit(
                    unit.id,
                    effect.amount * times + extra,
                    None if source.is_spell else source.unit.id,
                    causes,
                )
            )
        case fx.Heal():
            health = (
                unit.full_health
                if effect.full
                else min(unit.full_health, unit.health + effect.amount * times)
            )
            if health > unit.health:
                _aid(resolver, at, healed := unit._replace(health=health), source)
                resolver.announce("healed", healed, at, causes)
        case fx.Give() if times or effect.grant:
            change = plain_change(effect.attack * times, effect.health * times)
            gained = [*perk_names(effect), *["an ability"] * len(effect.abilities)] if effect.grant else []
            _aid(
                resolver, at, changed(unit, change._replace(grant=effect.grant, until=until)), source, gained
            )
        case fx.SetStats():
            mended = unit if effect.health is None else unit._replace(health=unit.full_health)
            _aid(
                resolver, at, changed(mended, Change(effect.attack, effect.health, True, None, until)), source
            )
        case fx.Destroy():
            killer = None if source.is_spell else source.unit.id
            resolver.update(at, unit._replace(health=0), causes, killer)
            if killer_at := duel.find(killer):
                resolver.trigger("kills", duel.units[killer_at], killer_at, unit, at, causes)
        case fx.Transform():
            transform(resolver, at, duel.content.cards[effect.into], "turned into")
        case fx.ReturnToHand():
            _return_to_hand(resolver, at)
        case fx.Stun():
            duel.units[at] = unit._replace(stunned_until=duel.turn + (2 if unit.seat == duel.turn % 2 else 1))
            resolver.tell("stun", f"{unit_name(unit)} was stunned.", {"unit": unit.id})
        case fx.Dispel():
            _dispel(resolver, at, source)
        case fx.Ready() if unit.moves or unit.attacks:
            duel.units[at] = unit._replace(moves=0, attacks=0)
            resolver.tell("ready", f"{unit_name(unit)} can act again.", {"unit": unit.id})
        case fx.Teleport():
            _teleport(resolver, effect, source, at)


def _aid(
    resolver: "Resolver", at: Cell, after: Unit, source: Source, gained: list[str] | None = None
) -> None:
    before = resolver.update(at, after, source.causes)
    data = {
        "unit": after.id,
        "amount": after.health - before.health,
        "health": after.health,
        "attack": after.attack,
    }
    perks = f", with {' and '.join(gained)}" if gained else ""
    resolver.tell("aid", f"{unit_name(after)} is now {after.attack}/{after.health}{perks}.", data)


def transform(resolver: "Resolver", at: Cell, card: Card, verb: str) -> None:
    """Replaces a minion with a fresh token. It keeps its id, and what it has done this turn."""
    old = resolver.duel.units[at]
    resolver.duel.units[at] = new_unit(old.id, card, old.seat, token=True)._replace(
        moves=old.moves, attacks=old.attacks
    )
    resolver.tell("transform", f"{unit_name(old)} {verb} {card.name}.", {"unit": old.id, "card": card.id})


def vanish(resolver: "Resolver", at: Cell, how: str = "vanished") -> None:
    """Takes a minion off the board, which is not dying."""
    unit = resolver.duel.units.pop(at)
    resolver.tell("vanish", f"{unit_name(unit)} {how}.", {"unit": unit.id})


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
    resolver.tell("dispel", f"{unit_name(unit)} was dispelled.", {"unit": unit.id})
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
        text = f"The ground was cleared at {', '.join(map(cell_name, cleared))}."
        resolver.tell("clear", text, {"cells": list(map(list, cleared))})


def _teleport(resolver: "Resolver", effect: fx.Teleport, source: Source, at: Cell) -> None:
    units = resolver.duel.units
    if not (cells := open_cells(resolver.duel, effect.place, source)):
        resolver.tell("skip", f"There was no empty cell for {unit_name(units[at])}.", {})
        return
    end = resolver.pick(cells) if effect.place == "random" else cells[0]
    unit = units[end] = units.pop(at)
    resolver.tell(
        "teleport",
        f"{unit_name(unit)} was teleported to {cell_name(end)}.",
        {"unit": unit.id, "at": list(end)},
    )
    resolver.collect_mana(end)


def _summon(resolver: "Resolver", effect: fx.Summon, source: Source) -> None:
    card, cells = resolver.duel.content.cards[effect.card], open_cells(resolver.duel, effect.place, source)
    for _ in range(effect.count):
        if not cells:
            resolver.tell("skip", f"There was no empty cell for {SIDES[source.unit.seat]}’s {card.name}.", {})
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
        text = f"{SIDES[seat]} laid rot at {', '.join(map(cell_name, fresh))}."
        resolver.tell("rot", text, {"seat": seat, "cells": list(map(list, fresh))})


def _change_cost(resolver: "Resolver", effect: fx.ChangeCost, seat: int) -> None:
    duel = resolver.duel
    until = duel.turn + (seat != duel.turn % 2)
    duel.sides[seat].cost_changes += (CostChange(effect.cards, effect.amount, effect.next_only, until),)
    noun = "card" if effect.cards == "any" else effect.cards
    cards_cost = f"next {noun} costs" if effect.next_only else f"{noun}s cost"
    text = f"{SIDES[seat]}’s {cards_cost} {abs(effect.amount)} {'more' if effect.amount > 0 else 'less'}."
    resolver.tell("cost", text, {"seat": seat})

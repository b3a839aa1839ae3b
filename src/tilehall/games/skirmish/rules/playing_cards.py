"""Playing a card or the general's power: its cost, the cells that it asks for, and what it sets off.

A play is a card and some cells: a minion's own cell, then the cell that it aims at, then the empty cell
that it puts a unit on. `play` gives the first and `target` each later one.
Nothing happens until all are given.
"""

from bisect import insort
from collections.abc import Hashable, Sequence

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELLS, NEIGHBOURS, cell_name
from tilehall.games.skirmish.rules.duel import MAX_RELICS, SIDES, Duel, LastAction, Pending, Relic
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.targeting import candidates, eligible, open_cells
from tilehall.games.skirmish.rules.tasks import Fire, Source
from tilehall.games.skirmish.rules.units import new_unit
from tilehall.grid.square import Cell


def cost_of(duel: Duel, seat: int, card: Card) -> int:
    """What the card costs that seat now. A power always costs what it says."""
    if card is duel.power_of(seat):
        return card.cost
    cost = card.cost + sum(
        it.amount for it in duel.sides[seat].cost_changes if it.cards in ("any", card.type)
    )
    if card.type != "relic":
        for unit in duel.units.values():
            if unit.seat == seat:
                cost -= unit.traits.spell_discount if card.type == "spell" else unit.traits.minion_discount
    return max(0, cost)


def is_unaimed(card: Card) -> bool:
    """Whether the card needs no cell. Such a card is played on its own general."""
    return card.type != "minion" and card.choices == (None, None)


def first_cells(duel: Duel, seat: int, card: Card) -> list[Cell]:
    """The cells that `play` can name. A spell can go only where it would have an effect."""
    if card.type == "minion":
        return _empty_cells(duel, seat, anywhere="dropIn" in card.keywords)
    source = _source(duel, seat, card, ())
    if card.type == "spell" and not _could_work(duel, card, source):
        return []
    return next_cells(duel, seat, card, ()) or (
        [source.at] if card.type == "relic" or is_unaimed(card) else []
    )


def next_cells(duel: Duel, seat: int, card: Card, cells: Sequence[Cell]) -> list[Cell]:
    """The cells that the player may pick after those. With none, the play is complete."""
    aim, destination = card.choices
    picked = len(cells) - (card.type == "minion")
    if aim and not picked:
        return _aims(duel, card, aim, _source(duel, seat, card, cells))
    if destination and picked == bool(aim):
        # A minion is not on the board yet, but its cell is spoken for.
        taken = cells[0] if card.type == "minion" else None
        anywhere = getattr(destination, "place", "") == "anywhere"
        return [cell for cell in _empty_cells(duel, seat, anywhere=anywhere) if cell != taken]
    return []


def _empty_cells(duel: Duel, seat: int, *, anywhere: bool) -> list[Cell]:
    units = duel.units
    if anywhere:
        return [cell for cell in CELLS if cell not in units]
    friends = [at for at, unit in units.items() if unit.seat == seat]
    return sorted({cell for friend in friends for cell in NEIGHBOURS[friend] if cell not in units})


def _aims(duel: Duel, card: Card, aim: fx.AnyEffect, source: Source) -> list[Cell]:
    if not isinstance(aim, fx.Targeted):
        return list(CELLS)
    units, effects = duel.units, card.when_played
    if aim.to == "chosen":
        cells = eligible(duel, aim, source, sorted(units))
        if len(effects) == 1 and isinstance(aim, fx.Heal):
            return [at for at in cells if units[at].health < units[at].full_health]
        if len(effects) == 1 and isinstance(aim, fx.Ready):
            return [at for at in cells if units[at].moves or units[at].attacks]
        return cells
    affected = eligible(duel, aim, source, list(units))
    if isinstance(aim, fx.Dispel):
        affected += [*duel.rot, *duel.mana_tiles]
    return sorted({cell for at in affected for cell in board.shape_cells(aim.to, at)})


def _could_work(duel: Duel, card: Card, source: Source) -> bool:
    """Whether a spell has what it needs besides a target: a cell to put a unit on, or anything to affect."""
    for effect in card.effects:
        if isinstance(effect, fx.Teleport) and not (
            len(duel.units) < len(CELLS)
            if effect.place == "there" or fx.needs_empty_cell(effect)
            else open_cells(duel, effect.place, source)
        ):
            return False
    if not is_unaimed(card):
        return True
    return any(
        candidates(duel, effect, source)
        if isinstance(effect, fx.Targeted)
        else not isinstance(effect, fx.Summon) or open_cells(duel, effect.place, source)
        for effect in card.effects
    )


def _source(duel: Duel, seat: int, card: Card, cells: Sequence[Cell]) -> Source:
    """What the card's effects refer to, given the cells that have been picked."""
    if card.type == "minion":
        unit, at, picked = new_unit(duel.next_id, card, seat), cells[0], list(cells[1:])
    else:
        at = duel.find(seat) or board.START_CELLS[seat]
        unit, picked = duel.units[at], list(cells)
    aim, destination = card.choices
    there = picked.pop(0) if aim and picked else None
    chosen = duel.units.get(there) if there and getattr(aim, "to", "") == "chosen" else None
    end = picked[0] if destination and picked else None
    return Source(unit, at, card.type == "spell", chosen.id if chosen else None, there, end)


def play(resolver: Resolver, seat: int, card: Card, at: Cell) -> None:
    duel, side = resolver.duel, resolver.duel.sides[seat]
    side.mana -= cost_of(duel, seat, card)
    if side.power_ready and card is duel.power_of(seat):
        side.power_ready = False
    else:
        side.hand.remove(card.id)
        insort(side.spent, card.id)
        side.cost_changes = tuple(
            it for it in side.cost_changes if not (it.next_only and it.cards in ("any", card.type))
        )
    # A relic whose ability has no target is played on its general, and that is not an aim.
    has_no_aim = card.type == "relic" and not next_cells(duel, seat, card, ())
    _go_on(resolver, seat, card, () if has_no_aim else (at,), at)


def give_target(resolver: Resolver, seat: int, at: Cell) -> None:
    pending, resolver.duel.pending = resolver.duel.pending, None
    assert pending is not None
    _go_on(resolver, seat, resolver.duel.content.cards[pending.card], (*pending.cells, at), at)


def _go_on(resolver: Resolver, seat: int, card: Card, cells: tuple[Cell, ...], at: Cell) -> None:
    duel = resolver.duel
    duel.last = LastAction(seat, "play", (at,), card.id)
    if next_cells(duel, seat, card, cells):
        duel.pending = Pending(card.id, cells)
        resolver.tell(
            "aim", f"{SIDES[seat]} is aiming {card.name}.", {"seat": seat, "card": card.id, "at": list(at)}
        )
        return
    source = _source(duel, seat, card, cells)
    if card.type == "minion":
        resolver.summon(card, seat, cells[0])
    elif card.type == "relic":
        _wear(resolver, seat, card)
    else:
        _tell_of_spell(resolver, card, source, cells[0])
    # With no legal target, the whole of a `played` ability is skipped.
    if card.when_played and (source.there or not card.choices.aim):
        resolver.queue.append(Fire(card.when_played, source))
        resolver.drain()
    if card.type == "spell":
        resolver.announce_of_side("spellCast", seat)
    elif card.type == "minion" and (cell := duel.find(source.unit.id)):
        resolver.announce("summoned", duel.units[cell], cell)


def _wear(resolver: Resolver, seat: int, card: Card) -> None:
    side = resolver.duel.sides[seat]
    resolver.tell("relic", f"{SIDES[seat]}’s general took up {card.name}.", {"seat": seat, "card": card.id})
    side.relics = (*side.relics, Relic(card.id))
    if len(side.relics) > MAX_RELICS:
        oldest, side.relics = resolver.duel.content.cards[side.relics[0].card], side.relics[1:]
        resolver.tell(
            "relicLost", f"{SIDES[seat]} put down {oldest.name}.", {"seat": seat, "card": oldest.id}
        )


def _tell_of_spell(resolver: Resolver, card: Card, source: Source, at: Cell) -> None:
    seat = source.unit.seat
    data = {"seat": seat, "card": card.id, "at": list(at), "cells": list(map(list, covered_cells(card, at)))}
    resolver.tell(
        "spell", f"{SIDES[seat]} cast {card.name}{'' if is_unaimed(card) else f' at {cell_name(at)}'}.", data
    )


def aim_key(duel: Duel, card: Card, at: Cell) -> Hashable:
    """Two aims of a card that have the same key do the same, since their shapes cover the same units."""
    shape = getattr(card.choices.aim, "to", "")
    # A dispel clears tiles too, and an effect with a place may use the very cell that was aimed at.
    if shape in fx.SHAPES and all(
        not isinstance(effect, fx.Dispel)
        and not hasattr(effect, "place")
        and (not fx.is_aimed(effect) or getattr(effect, "to", "") == shape)
        for effect in card.when_played
    ):
        # A minion that is being aimed will stand on its cell by then.
        arriving = duel.pending.cells[0] if duel.pending else None
        return tuple(cell for cell in board.shape_cells(shape, at) if cell in duel.units or cell == arriving)
    return at


def covered_cells(card: Card, at: Cell) -> list[Cell]:
    """The cells that the card's aim covers when it is on `at`."""
    aim = card.choices.aim
    shape = "area" if isinstance(aim, fx.Rot) else getattr(aim, "to", "")
    return board.shape_cells(shape, at) if shape in fx.SHAPES else [at]

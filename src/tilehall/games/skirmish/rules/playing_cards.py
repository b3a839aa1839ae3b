"""Playing a card or the general's power: its cost, the cells that it asks for, and what it sets off.

A play is a card and some cells: a minion's own cell, then the cell that it aims at, then the empty cell
that it puts a unit on. `play` gives the first and `target` each later one.
Nothing happens until all are given.
"""

from bisect import insort
from collections.abc import Hashable, Sequence

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules import board, narration
from tilehall.games.skirmish.rules.board import covered_cells as covered_cells
from tilehall.games.skirmish.rules.duel import MAX_RELICS, Duel, LastAction, Pending, Relic
from tilehall.games.skirmish.rules.masks import BIT, EVERY_CELL, SHAPE_MASKS, cells_in, mask_of, spread
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.targeting import candidates, eligible, has_room
from tilehall.games.skirmish.rules.tasks import Fire, Source
from tilehall.games.skirmish.rules.units import new_unit
from tilehall.grid.square import Cell


def cost_of(duel: Duel, seat: int, card: Card) -> int:
    """What the card costs that seat now. A power always costs what it says."""
    cost, changes, discounters = card.cost, duel.sides[seat].cost_changes, duel.layout.having["discount"]
    if not (changes or discounters) or card is duel.power_of(seat):
        return cost
    cost += sum([change.amount for change in changes if change.cards in ("any", card.type)])
    for at in () if card.type == "relic" else cells_in(discounters & duel.layout.held[seat]):
        traits = duel.units[at].traits
        cost -= traits.spell_discount if card.type == "spell" else traits.minion_discount
    return max(0, cost)


def is_unaimed(card: Card) -> bool:
    return card.is_unaimed


def first_cells(duel: Duel, seat: int, card: Card) -> list[Cell]:
    """The cells that `play` can name. A spell can go only where it would have an effect."""
    return list(cells_in(first_mask(duel, seat, card)))


def first_mask(duel: Duel, seat: int, card: Card) -> int:
    """`first_cells` as a mask."""
    kind = card.type
    if kind == "minion":
        return _empty_cells(duel, seat, "dropIn" in card.keywords)
    general = duel.layout.cells[seat]
    if card.is_unaimed:
        return BIT[general] if kind == "relic" or _could_work(duel, seat, card) else 0
    if card.teleports and not _could_work(duel, seat, card):
        return 0
    return next_mask(duel, seat, card, ()) or (BIT[general] if kind == "relic" else 0)


def next_cells(duel: Duel, seat: int, card: Card, cells: Sequence[Cell]) -> list[Cell]:
    """The cells that the player may pick after those. With none, the play is complete."""
    return list(cells_in(next_mask(duel, seat, card, cells)))


def next_mask(duel: Duel, seat: int, card: Card, cells: Sequence[Cell]) -> int:
    """`next_cells` as a mask."""
    aim, destination = card.choices
    if aim is None and destination is None:
        return 0
    is_minion = card.type == "minion"
    picked = len(cells) - is_minion
    if aim and not picked:
        return _aims(duel, seat, card, aim, cells[0] if is_minion else duel.layout.cells[seat])
    if destination and picked == bool(aim):
        # A minion is not on the board yet, but its cell is spoken for.
        taken = BIT[cells[0]] if is_minion else 0
        return _empty_cells(duel, seat, getattr(destination, "place", "") == "anywhere") & ~taken
    return 0


def _empty_cells(duel: Duel, seat: int, anywhere: bool) -> int:
    held = duel.layout.held
    return (EVERY_CELL if anywhere else spread(held[seat])) & ~(held[0] | held[1])


def _aims(duel: Duel, seat: int, card: Card, aim: fx.UnitEffect | fx.Rot, origin: Cell) -> int:
    if aim.do == "rot":
        return EVERY_CELL
    affected, units = eligible(duel, aim, seat, origin, card.type == "spell"), duel.units
    match aim.to, aim.do:
        case "chosen", "heal" if len(card.when_played) == 1:
            return mask_of([at for at in cells_in(affected) if units[at].health < units[at].full_health])
        case "chosen", "ready" if len(card.when_played) == 1:
            return mask_of([at for at in cells_in(affected) if units[at].moves or units[at].attacks])
        case "chosen", _:
            return affected
        case _, "dispel":
            affected |= mask_of([*duel.rot, *duel.mana_tiles])
    if aim.to == "area":
        return spread(affected)
    shapes, cells = SHAPE_MASKS[aim.to], 0
    for at in cells_in(affected):
        cells |= shapes[at]
    return cells


def _could_work(duel: Duel, seat: int, card: Card) -> bool:
    """Whether a spell has what it needs besides a target: a cell to put a unit on, or anything to affect."""
    source = _source(duel, seat, card, ())
    for teleport in card.teleports:
        is_picked = teleport.place == "there" or fx.needs_empty_cell(teleport)
        if not has_room(duel, "random" if is_picked else teleport.place, source):
            return False
    if not card.is_unaimed:
        return True
    for effect in card.effects:
        match effect.do:
            case "rot" | "draw" | "changeCost":
                return True
            case "summon":
                if has_room(duel, effect.place, source):
                    return True
            case _:
                if candidates(duel, effect, source):
                    return True
    return False


def _source(duel: Duel, seat: int, card: Card, cells: Sequence[Cell]) -> Source:
    """What the card's effects refer to, given the cells that have been picked."""
    kind = card.type
    if kind == "minion":
        unit, at, picked = new_unit(duel.next_id, card, seat), cells[0], cells[1:]
    else:
        at = duel.find(seat) or board.START_CELLS[seat]
        unit, picked = duel.units[at], cells
    source = Source(unit, at, kind == "spell")
    if picked:
        aim, destination = card.choices
        if aim:
            source.there, picked = picked[0], picked[1:]
            if card.aims_at == "chosen" and (chosen := duel.units.get(source.there)):
                source.other = chosen.id
        if destination and picked:
            source.destination = picked[0]
    return source


def play(resolver: Resolver, seat: int, card: Card, at: Cell) -> None:
    duel, side = resolver.duel, resolver.duel.sides[seat]
    side.mana -= cost_of(duel, seat, card)
    if side.power_ready and card is duel.power_of(seat):
        side.power_ready = False
    else:
        side.hand.remove(card.id)
        insort(side.spent, card.id)
        if side.cost_changes:
            side.cost_changes = tuple(
                it for it in side.cost_changes if not (it.next_only and it.cards in ("any", card.type))
            )
    # A relic whose ability has no target is played on its general, and that is not an aim.
    has_no_aim = card.type == "relic" and not next_mask(duel, seat, card, ())
    _go_on(resolver, seat, card, () if has_no_aim else (at,), at)


def give_target(resolver: Resolver, seat: int, at: Cell) -> None:
    pending, resolver.duel.pending = resolver.duel.pending, None
    assert pending is not None
    _go_on(resolver, seat, resolver.duel.content.cards[pending.card], (*pending.cells, at), at)


def _go_on(resolver: Resolver, seat: int, card: Card, cells: tuple[Cell, ...], at: Cell) -> None:
    duel = resolver.duel
    duel.last = LastAction(seat, "play", (at,), card.id)
    if next_mask(duel, seat, card, cells):
        duel.pending = Pending(card.id, cells)
        resolver.tell(narration.aiming, seat, card, at)
        return
    source = _source(duel, seat, card, cells)
    if card.type == "minion":
        resolver.summon(card, seat, cells[0])
    elif card.type == "relic":
        _wear(resolver, seat, card)
    else:
        resolver.tell(narration.cast, seat, card, cells[0])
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
    resolver.tell(narration.relic_worn, seat, card)
    resolver.auras_are_stale = True
    side.relics = (*side.relics, Relic(card.id))
    if len(side.relics) > MAX_RELICS:
        oldest, side.relics = resolver.duel.content.cards[side.relics[0].card], side.relics[1:]
        resolver.tell(narration.relic_put_down, seat, oldest)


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

"""Dealing, and ending one turn and starting the next."""

from collections.abc import Sequence

from tilehall.games.skirmish.content.pack import DeckList
from tilehall.games.skirmish.rules import board, effects, narration, piles
from tilehall.games.skirmish.rules.duel import (
    FIRST_MANA,
    MAX_MANA,
    MAX_TURNS,
    OPENING_HAND,
    ROT_DAMAGE,
    Duel,
    Side,
)
from tilehall.games.skirmish.rules.masks import cells_in
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.tasks import Hit
from tilehall.games.skirmish.rules.units import NEVER, new_unit, restated


def undealt_sides(decks: Sequence[DeckList | None]) -> list[Side]:
    return [Side(deck.faction, deck.copies) if deck else Side(None, []) for deck in decks]


def deal(resolver: Resolver) -> None:
    """Shuffles both decks, draws the opening hands and places the generals."""
    duel = resolver.duel
    for seat, side in enumerate(duel.sides):
        duel.rng.shuffle(side.deck)
        side.deck, side.hand = side.deck[:-OPENING_HAND], sorted(side.deck[-OPENING_HAND:])
        side.mana = side.full_mana = FIRST_MANA[seat]
        side.may_swap = True
        general = duel.content.cards[duel.content.factions[side.faction or ""].general]
        duel.put(board.START_CELLS[seat], new_unit(seat, general, seat))
    resolver.settle()


def choose_deck(resolver: Resolver, seat: int, deck: DeckList) -> None:
    duel = resolver.duel
    duel.sides[seat] = Side(deck.faction, deck.copies)
    resolver.tell(narration.deck_chosen, seat, duel.content.factions[deck.faction])
    if duel.is_dealt:
        resolver.tell(narration.dealt)
        deal(resolver)


def mana_on_turn(turn: int) -> int:
    return min(MAX_MANA, FIRST_MANA[turn % 2] + turn // 2)


def power_comes_on(turn: int) -> bool:
    """Whether the power of the side to move becomes ready. That is on its own turns 3, 5, and from 7."""
    return turn // 2 + 1 in (3, 5) or turn // 2 + 1 >= 7


def end_turn(resolver: Resolver, seat: int) -> None:
    """Each step is settled before the next, and a general's fall ends them."""
    for step in (_end_triggers, piles.draw):
        step(resolver, seat)
        if not resolver.settle():
            return
    # What expires can set off abilities that give more things for this turn.
    while _expire(resolver, seat):
        if not resolver.settle():
            return
    _start_turn(resolver, 1 - seat)


def _end_triggers(resolver: Resolver, seat: int) -> None:
    duel = resolver.duel
    resolver.announce_of_side("turnEnd", seat)
    for at in cells_in(duel.layout.held[1 - seat]):
        unit = duel.units[at]
        if unit.hatches:
            effects.transform(resolver, at, duel.content.cards[unit.hatches], "hatched into")
        if duel.rot and duel.rot.get(at) == seat:
            resolver.queue.append(Hit(unit.id, ROT_DAMAGE))


def _expire(resolver: Resolver, seat: int) -> bool:
    """Returns whether a unit vanished or lost a change, either of which can have consequences."""
    duel, turn, has_changed = resolver.duel, resolver.duel.turn, False
    expiring = [
        (at, unit)
        for at, unit in duel.units.items()
        if unit.changes or unit.stunned_until == turn or "fleeting" in unit.traits.keywords
    ]
    for at, unit in sorted(expiring):
        if "fleeting" in unit.traits.keywords and not unit.is_general:
            effects.vanish(resolver, at)
            has_changed = True
            continue
        if unit.stunned_until == turn:
            unit = duel.units[at] = unit._replace(stunned_until=NEVER)
        if unit.changes and any(change.until == turn for change in unit.changes):
            lasting = tuple(change for change in unit.changes if change.until != turn)
            resolver.restate(at, restated(unit._replace(changes=lasting)))
            has_changed = True
    if (side := duel.sides[seat]).cost_changes:
        side.cost_changes = tuple(it for it in side.cost_changes if it.until > turn)
    return has_changed


def _start_turn(resolver: Resolver, seat: int) -> None:
    duel, side = resolver.duel, resolver.duel.sides[seat]
    duel.turn, duel.replaced, duel.chain = duel.turn + 1, False, 0
    if duel.turn >= MAX_TURNS:
        return
    _ready_all(duel)
    side.mana = side.full_mana = mana_on_turn(duel.turn)
    resolver.tell(narration.turn_began, seat, side.mana)
    resolver.announce_of_side("turnStart", seat)
    if (
        resolver.settle()
        and power_comes_on(duel.turn)
        and not side.power_ready
        and (power := duel.power_of(seat))
    ):
        side.power_ready = True
        resolver.tell(narration.power_ready, seat, power)


def _ready_all(duel: Duel) -> None:
    """Both sides' units are readied, so that what an enemy could do next can be read from the board."""
    for at, unit in duel.units.items():
        if unit.moves or unit.attacks or unit.shield_used:
            ready = duel.units[at] = unit.copy()
            ready.moves, ready.attacks, ready.shield_used = 0, 0, False

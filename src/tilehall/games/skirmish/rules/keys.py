"""The key of a duel, by which a search knows a position that it has reached before."""

from collections.abc import Hashable

from tilehall.games.skirmish.rules.duel import Duel, Side
from tilehall.games.skirmish.rules.units import Change
from tilehall.grid.square import Cell


def key_of(duel: Duel) -> Hashable:
    """It has all that the rules read, hidden cards included. So it lacks the last action, and units' ids."""
    # A unit's other numbers, its traits and its auras follow from these.
    units = [
        (
            at,
            unit.card.id,
            unit.seat,
            unit.health,
            unit.moves,
            unit.attacks,
            tuple(map(_change_key, unit.changes)) if unit.changes else (),
            unit.stunned_until,
            unit.dispelled,
            unit.shield_used,
            unit.token,
            unit.hatches,
        )
        for at, unit in duel.units.items()
    ]
    return (
        frozenset(units),
        _order_of_arrival(duel),
        _side_key(duel.sides[0]),
        _side_key(duel.sides[1]),
        duel.mana_tiles,
        frozenset(duel.rot.items()),
        duel.turn,
        duel.replaced,
        duel.pending,
        duel.chain,
        duel.rng.seed,
        duel.rng.drawn,
    )


def _order_of_arrival(duel: Duel) -> tuple[Cell, ...]:
    """A side's abilities answer in this order, so only the minions that have or may gain one are listed."""
    all_count = duel.content.minions_gain_abilities
    minions = [
        (unit.seat, unit.id, at)
        for at, unit in duel.units.items()
        if unit.id >= 2 and (all_count or unit.traits.abilities or unit.hatches)
    ]
    return tuple([at for _, _, at in sorted(minions)])


def _change_key(change: Change) -> Hashable:
    return change.attack, change.health, change.sets, change.grant and change.grant.key, change.until


def _side_key(side: Side) -> Hashable:
    return (
        side.faction,
        tuple(side.deck),
        tuple(side.hand),
        side.mana,
        side.may_swap,
        side.power_ready,
        side.relics,
        side.cost_changes and tuple(sorted(side.cost_changes)),
    )

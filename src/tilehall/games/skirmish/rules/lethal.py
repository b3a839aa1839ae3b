"""Finds out whether the seat to move can win this turn, so that a player is warned before ending it."""

from collections.abc import Iterator
from itertools import islice

from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELL_TEXT
from tilehall.games.skirmish.rules.duel import Duel

# This search runs after every action, so it stops after this many positions.
MAX_POSITIONS = 60


def can_win(duel: Duel) -> bool:
    """Whether attacks on the enemy general, each after any move, and damage spells can win this turn.

    A win that needs other preparation, such as killing a provoker, is not found.
    """
    outcomes = (after.outcome for after in islice(_positions(duel), MAX_POSITIONS))
    return any(outcome and outcome.winners == [duel.turn % 2] for outcome in outcomes)


def _positions(duel: Duel) -> Iterator[Duel]:
    """Yields the positions that damage to the general leads to, trying the most damage first.

    It gives up on a position once all the remaining damage would not be enough.
    """
    sources, general = _damage_sources(duel), duel.units[duel.generals()[1 - duel.turn % 2]]
    if sum(damage for damage, _ in sources) < general.health:
        return
    for actions in (way for _, ways in sorted(sources, reverse=True) for way in ways):
        after = duel.copy()
        for action in actions:
            after.perform(action)
        yield after
        if after.outcome is None:
            yield from _positions(after)


def _damage_sources(duel: Duel) -> list[tuple[int, list[list[str]]]]:
    """For each unit and card that can damage the enemy general: the damage, and each way of dealing it."""
    seat, units = duel.turn % 2, duel.units
    general, side, sources = duel.generals()[1 - seat], duel.sides[seat], []
    for at, unit in units.items():
        if unit.seat != seat or unit.attacked or not unit.attack:
            continue
        if general in board.targets(units, at):
            sources.append((unit.attack, [[f"attack {CELL_TEXT[at]} {CELL_TEXT[general]}"]]))
        elif not unit.moved:
            ways = [
                [
                    f"move {CELL_TEXT[at]} {CELL_TEXT[destination]}",
                    f"attack {CELL_TEXT[destination]} {CELL_TEXT[general]}",
                ]
                for destination in board.destinations(units, at)
                if general in board.attack_range(units, unit, destination)
            ]
            sources += [(unit.attack, ways)] if ways else []
    for card in (duel.content.cards[name] for name in side.hand):
        if card.spell and card.spell.damage and card.cost <= side.mana:
            sources.append((card.spell.damage, [[f"play {card.id} {CELL_TEXT[general]}"]]))
    return sources

"""Whether the side to move can bring down the other general this turn, for the warning before it ends."""

from collections.abc import Iterator
from itertools import islice

from tilehall.games.skirmish.rules import field as board
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.field import WORDS

# Guides are made at every action, so the search stops after this many positions.
MOST_POSITIONS = 60


def can_win(duel: Duel) -> bool:
    """Tries attacks on the general, each after any move, and spells that damage it.

    A win that needs other preparation, such as killing a provoker, is not found.
    """
    outcomes = (after.outcome for after in islice(_positions(duel), MOST_POSITIONS))
    return any(outcome and outcome.winners == [duel.turn % 2] for outcome in outcomes)


def _positions(duel: Duel) -> Iterator[Duel]:
    """Where strikes lead, the hardest first, for as long as those that are left could be enough."""
    strikes, general = _strikes(duel), duel.units[duel.generals()[1 - duel.turn % 2]]
    if sum(damage for damage, _ in strikes) < general.health:
        return
    for actions in (way for _, ways in sorted(strikes, reverse=True) for way in ways):
        after = duel.copy()
        for action in actions:
            after.perform(action)
        yield after
        if after.outcome is None:
            yield from _positions(after)


def _strikes(duel: Duel) -> list[tuple[int, list[list[str]]]]:
    """For each unit and card that can damage the other general: how much, and the actions of each way."""
    seat, units = duel.turn % 2, duel.units
    general, side, strikes = duel.generals()[1 - seat], duel.sides[seat], []
    for at, unit in units.items():
        if unit.seat != seat or unit.attacked or not unit.attack:
            continue
        if general in board.targets(units, at):
            strikes.append((unit.attack, [[f"attack {WORDS[at]} {WORDS[general]}"]]))
        elif not unit.moved:
            ways = [
                [f"move {WORDS[at]} {WORDS[stop]}", f"attack {WORDS[stop]} {WORDS[general]}"]
                for stop in board.destinations(units, at)
                if general in board.reach(units, unit, stop)
            ]
            strikes += [(unit.attack, ways)] if ways else []
    for card in (duel.content.cards[name] for name in side.hand):
        if card.spell and card.spell.damage and card.cost <= side.mana:
            strikes.append((card.spell.damage, [[f"play {card.id} {WORDS[general]}"]]))
    return strikes

"""What an attack or a spell would do to units, which is shown before it is played."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import Units
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.grid.square import Cell


class Forecast(NamedTuple):
    """A unit's attack and health after an action. Health of 0 means that the unit falls."""

    at: Cell
    attack: int
    health: int


def damage_forecasts(units: Units, damage: dict[Cell, int]) -> list[Forecast]:
    """The forecast for each unit that would take this damage."""
    return [
        Forecast(at, units[at].attack, board.after_damage(units[at], damage[at]).health)
        for at in sorted(damage)
    ]


def spell_forecasts(duel: Duel, card: Card, at: Cell) -> Sequence[Forecast]:
    """The forecast for each unit that the card would affect if it were played on `at`."""
    if card.spell is None:
        return ()
    if card.spell.damage:
        return damage_forecasts(duel.units, board.spell_damage_by_cell(duel.units, card, duel.turn % 2, at))
    after = board.after_aid(duel.units[at], card.spell)
    return [Forecast(at, after.attack, after.health)]

"""The `easy` bot. It scores each action by rules of thumb, and looks no further ahead."""

from collections.abc import Sequence
from typing import cast

from tilehall.core.bots import Bot
from tilehall.core.events import Json
from tilehall.games.skirmish.content.cards import content_of
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, Unit
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.state import sample_duel
from tilehall.games.skirmish.rules.wire import SkirmishView
from tilehall.grid.square import Cell

_WIN = 1000


class EasyBot(Bot):
    def choose(self, view: Json, actions: Sequence[str]) -> str:
        duel = sample_duel(content_of(self.setup), cast(SkirmishView, view), self.rng)
        return max(actions, key=lambda action: _action_value(duel, action) + self.rng.below(100) / 1000)


def _unit_value(unit: Unit, health: int) -> float:
    if unit.id < 2:
        # Each point of a general's health is worth more when fewer are left.
        return 4 * health**0.6 if health > 0 else -_WIN
    return 1 + (1 + 0.5 * ("ranged" in unit.card.traits)) * unit.attack + 0.6 * health if health > 0 else 0


def _value_lost(unit: Unit, damage: int) -> float:
    return _unit_value(unit, unit.health) - _unit_value(unit, unit.health - damage)


def _attack_value(duel: Duel, unit: Unit, at: Cell, target: Cell) -> float:
    enemy = duel.units[target]
    counter = enemy.attack if board.can_counter(enemy, target, at) else 0
    return 0.3 + _value_lost(enemy, unit.attack) - _value_lost(unit, counter)


def _cell_value(duel: Duel, unit: Unit, at: Cell) -> float:
    """Most units prefer cells near the enemy general. Ranged units and a losing general keep away."""
    cell = duel.generals()[1 - unit.seat]
    distance = abs(at[0] - cell[0]) + abs(at[1] - cell[1])
    keeps_away = "ranged" in unit.card.traits or (
        unit.id < 2 and unit.health < min(12, duel.units[cell].health)
    )
    return 0.25 * (distance if keeps_away else -distance) + 0.8 * (at in duel.mana_tiles)


def _action_value(duel: Duel, action: str) -> float:
    """Ending the turn has a small value, so that the bot prefers it to a pointless action."""
    seat, units = duel.turn % 2, duel.units
    match action.split(" "):
        case ["attack", start, end]:
            return _attack_value(duel, units[CELL_BY_TEXT[start]], CELL_BY_TEXT[start], CELL_BY_TEXT[end])
        case ["move", start, end]:
            unit = units[CELL_BY_TEXT[start]]

            def value_at(at: Cell) -> float:
                targets = board.enemies_in(units, board.attack_range(units, unit, at), seat)
                return _cell_value(duel, unit, at) + max(
                    [0, *(_attack_value(duel, unit, at, cell) for cell in targets)]
                )

            return value_at(CELL_BY_TEXT[end]) - value_at(CELL_BY_TEXT[start])
        case ["play", name, at]:
            return _card_value(duel, seat, name, CELL_BY_TEXT[at])
        case ["replace", name]:
            return 20 * (duel.content.cards[name].cost > duel.sides[seat].full_mana + 2)
    return 0.12


def _card_value(duel: Duel, seat: int, name: str, at: Cell) -> float:
    card, units = duel.content.cards[name], duel.units
    if card.spell is None:
        unit = Unit(duel.next_id, card, seat, card.attack, card.health, card.health)
        return max(0.3, 1 + 0.5 * card.cost + 0.3 * _cell_value(duel, unit, at))
    if card.spell.damage:
        hit = board.enemies_in(units, board.area_of(card, at), seat)
        return sum(_value_lost(units[cell], card.spell.damage) for cell in hit) - 1 - card.cost
    unit = units[at]
    healed = min(card.spell.heal, unit.full_health - unit.health) + card.spell.health
    return -_value_lost(unit, -healed) + 0.6 * card.spell.attack - 0.8 * card.cost - 0.8

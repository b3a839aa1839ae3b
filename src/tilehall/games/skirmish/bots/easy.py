"""A sensible beginner: it spends its mana, walks at the enemy, and takes any trade that looks good now."""

from collections.abc import Sequence
from typing import cast

from tilehall.core.bots import Bot
from tilehall.core.events import Json
from tilehall.games.skirmish.content.cards import content_of
from tilehall.games.skirmish.rules import field as board
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.field import BY_WORD, Unit
from tilehall.games.skirmish.rules.state import SkirmishView, sample_duel
from tilehall.grid.square import Cell

_WIN = 1000


class EasyBot(Bot):
    def choose(self, view: Json, actions: Sequence[str]) -> str:
        duel = sample_duel(content_of(self.setup), cast(SkirmishView, view), self.rng)
        return max(actions, key=lambda action: _worth(duel, action) + self.rng.below(100) / 1000)


def _value(unit: Unit, health: int) -> float:
    if unit.id < 2:
        # A general's last points matter most.
        return 4 * health**0.6 if health > 0 else -_WIN
    return 1 + (1 + 0.5 * ("ranged" in unit.card.traits)) * unit.attack + 0.6 * health if health > 0 else 0


def _loss(unit: Unit, damage: int) -> float:
    return _value(unit, unit.health) - _value(unit, unit.health - damage)


def _trade(duel: Duel, unit: Unit, at: Cell, target: Cell) -> float:
    enemy = duel.units[target]
    counter = enemy.attack if board.can_counter(enemy, target, at) else 0
    return 0.3 + _loss(enemy, unit.attack) - _loss(unit, counter)


def _footing(duel: Duel, unit: Unit, at: Cell) -> float:
    """Fighters want to be near the enemy general. Archers, and a general who is losing, do not."""
    cell = duel.generals()[1 - unit.seat]
    away = abs(at[0] - cell[0]) + abs(at[1] - cell[1])
    shy = "ranged" in unit.card.traits or (unit.id < 2 and unit.health < min(12, duel.units[cell].health))
    return 0.25 * (away if shy else -away) + 0.8 * (at in duel.mana_tiles)


def _worth(duel: Duel, action: str) -> float:
    """Ending the turn is worth a little, so that nothing pointless is done."""
    seat, units = duel.turn % 2, duel.units
    match action.split(" "):
        case ["attack", start, end]:
            return _trade(duel, units[BY_WORD[start]], BY_WORD[start], BY_WORD[end])
        case ["move", start, end]:
            unit = units[BY_WORD[start]]

            def prospects(at: Cell) -> float:
                targets = board.enemies_in(units, board.reach(units, unit, at), seat)
                return _footing(duel, unit, at) + max(
                    [0, *(_trade(duel, unit, at, cell) for cell in targets)]
                )

            return prospects(BY_WORD[end]) - prospects(BY_WORD[start])
        case ["play", name, at]:
            return _card_worth(duel, seat, name, BY_WORD[at])
        case ["replace", name]:
            return 20 * (duel.content.cards[name].cost > duel.sides[seat].full_mana + 2)
    return 0.12


def _card_worth(duel: Duel, seat: int, name: str, at: Cell) -> float:
    card, units = duel.content.cards[name], duel.units
    if card.spell is None:
        unit = Unit(duel.next_id, card, seat, card.attack, card.health, card.health)
        return max(0.3, 1 + 0.5 * card.cost + 0.3 * _footing(duel, unit, at))
    if card.spell.damage:
        struck = board.enemies_in(units, board.area_of(card, at), seat)
        return sum(_loss(units[cell], card.spell.damage) for cell in struck) - 1 - card.cost
    unit = units[at]
    healed = min(card.spell.heal, unit.full_health - unit.health) + card.spell.health
    return -_loss(unit, -healed) + 0.6 * card.spell.attack - 0.8 * card.cost - 0.8

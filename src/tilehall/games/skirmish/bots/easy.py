"""The `easy` bot. It tries each action alone, scores it by rules of thumb, and looks no further ahead."""

from collections.abc import Sequence
from typing import cast

from tilehall.core.bots import Bot
from tilehall.core.events import Json
from tilehall.games.skirmish.bots.card_values import ability_points, relic_points
from tilehall.games.skirmish.bots.hand_choices import opening_swap
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.rules import board, reach
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.state import DuelState, sample_duel
from tilehall.games.skirmish.rules.units import Unit
from tilehall.games.skirmish.rules.wire import SkirmishView
from tilehall.grid.square import Cell

_WIN = 1000
# Ending the turn has a small value, so that the bot prefers it to a pointless action.
_END_VALUE = 0.12


class EasyBot(Bot):
    def choose(self, view: Json, actions: Sequence[str]) -> str:
        duel = sample_duel(content_of(self.setup), cast(SkirmishView, view), self.rng)
        if not duel.is_dealt:
            return self.rng.choice(actions)
        if swap := opening_swap(duel, duel.turn % 2):
            return swap
        lead = _lead(duel, duel.turn % 2)
        return max(actions, key=lambda action: _action_value(duel, action, lead) + self.rng.below(100) / 1000)


def _unit_value(unit: Unit, health: int) -> float:
    if unit.is_general:
        # Each point of a general's health is worth more when fewer are left.
        return 4 * health**0.6 if health > 0 else -_WIN
    attack = (1 + 0.5 * unit.has("ranged") - 0.3 * unit.is_stunned) * unit.attack
    return 1 + attack + 0.6 * health + 0.5 * ability_points(unit) if health > 0 else 0


def _lead(duel: Duel, seat: int) -> float:
    lead = sum(
        _unit_value(unit, unit.health) * (1 if unit.seat == seat else -1) for unit in duel.units.values()
    )
    standing, side = duel.generals(), duel.sides[seat]
    lead += _WIN * ((1 - seat not in standing) - 2 * (seat not in standing))
    lead += sum(0.7 * relic_points(duel.content.cards[card]) * charges for card, charges in side.relics)
    rot = (
        0.15 + (at in duel.units and duel.units[at].seat != seat)
        for at, owner in duel.rot.items()
        if owner == seat
    )
    return lead + sum(rot) + 1.2 * len(side.hand)


def _cell_value(duel: Duel, unit: Unit, at: Cell) -> float:
    """Most units prefer cells near the enemy general. Archers, structures and a losing general keep away."""
    goal = duel.generals()[1 - unit.seat]
    is_losing = unit.is_general and unit.health < min(12, duel.units[goal].health)
    way = 1 if is_losing or unit.has("ranged") or unit.has("structure") else -1
    return 0.25 * way * board.steps_between(at, goal) + 0.8 * (at in duel.mana_tiles)


def _best_attack_value(duel: Duel, unit: Unit, at: Cell) -> float:
    """A guess at what the unit could gain by attacking from there, which is what it moves for."""
    best = 0.0
    for cell in reach.targets(duel.units, unit, at) if reach.can_attack(unit) else ():
        enemy = duel.units[cell]
        dealt = _unit_value(enemy, enemy.health) - _unit_value(enemy, enemy.health - unit.attack)
        counter = enemy.attack if reach.can_strike_back(enemy, cell, at) else 0
        best = max(
            best, 0.3 + dealt - _unit_value(unit, unit.health) + _unit_value(unit, unit.health - counter)
        )
    return best


def _action_value(duel: DuelState, action: str, lead: float) -> float:
    seat, (verb, *words) = duel.turn % 2, action.split(" ")
    match verb:
        case "move":
            unit = duel.units[start := CELL_BY_TEXT[words[0]]]
            here, there = (
                _cell_value(duel, unit, at) + _best_attack_value(duel, unit, at)
                for at in (start, CELL_BY_TEXT[words[1]])
            )
            return there - here
        case "replace":
            return 20 * (duel.content.cards[words[0]].cost > duel.sides[seat].full_mana + 2)
        case "end" | "swap":
            return _END_VALUE * (verb == "end")
    after = duel.copy()
    after.perform(action)
    if (
        verb == "play"
        and (card := duel.content.cards[words[0]]).type == "minion"
        and (after.pending or after.to_move is not None)
    ):
        summoned = after.units.get(at := CELL_BY_TEXT[words[1]])
        return max(0.3, 1 + 0.5 * card.cost + (0.3 * _cell_value(duel, summoned, at) if summoned else 0))
    if after.pending:
        # A spell that moves a unit has a value only once its cell is known, which is too far ahead.
        return 0
    spent = duel.sides[seat].mana - after.sides[seat].mana
    return _lead(after, seat) - lead + (0.3 if verb == "attack" else -0.6 * spent)

"""What a planning bot notices about each side, once a turn has ended."""

from typing import NamedTuple

from tilehall.games.skirmish.rules import field as board
from tilehall.games.skirmish.rules.duel import MOST_MANA, Duel
from tilehall.games.skirmish.rules.field import Unit
from tilehall.grid.square import Cell, paths_from

# Sets of cells are bits, because this is worked out for every position that a search tries.
_BIT = {cell: 1 << number for number, cell in enumerate(board.CELLS)}
_EVERYWHERE = sum(_BIT.values())
_AROUND = {cell: sum(map(_BIT.__getitem__, around)) for cell, around in board.AROUND.items()}
_STRIDES = {
    cell: sum(map(_BIT.__getitem__, paths_from(cell, board.STRIDE, board.COLUMNS, board.ROWS)))
    for cell in board.CELLS
}
# About what a rival's spells add to one turn's blows.
_SURPRISE = 4
_USUAL_COST = 3


class Features(NamedTuple):
    health: int
    health_to_15: int
    health_to_8: int
    health_to_4: int
    minions: int
    attack: int
    minion_health: int
    roundness: int
    """The lesser of each minion's attack and health."""
    archers: int
    archers_attack: int
    flyers: int
    provoking_health: int
    cards: int
    mana_to_use: int
    """Of next turn's, as far as the hand can spend it."""
    dear_cards: int
    """How much more mana the hand's cards need, each by itself."""
    spell_damage: int
    distance: int
    """Of minions that walk, beyond striking range of the enemy general."""
    off_centre: int
    elbow_room: int
    mana_in_reach: int
    provoked_attack: int
    threat: int
    """The damage that the enemy general could take next turn."""
    threat_share: float
    lethal: bool
    nearly_lethal: bool
    doomed: int
    """The attack and health of enemy minions that could be brought down."""
    prey: int
    """The same, where one unit could do it and live."""
    prey_of_general: int


class Fighter(NamedTuple):
    at: Cell
    unit: Unit
    stops: int
    """Where it could strike from. Walls of enemies are ignored, as they are often cleared first."""
    bound_to: int
    """The enemies that provoke it."""

    def can_hit(self, at: Cell) -> bool:
        if self.bound_to:
            return bool(self.bound_to & _BIT[at])
        return bool(self.stops & _AROUND[at]) or "ranged" in self.unit.card.traits


def armies_of(duel: Duel) -> tuple[list[Fighter], list[Fighter]]:
    """By seat, each with its general first."""
    free, provokers = _EVERYWHERE, [0, 0]
    for at, unit in duel.units.items():
        free ^= _BIT[at]
        if "provoke" in unit.card.traits:
            provokers[1 - unit.seat] |= _BIT[at]
    armies: tuple[list[Fighter], list[Fighter]] = [], []
    for at, unit in duel.units.items():
        bound_to = provokers[unit.seat] & _AROUND[at]
        stops = 0 if bound_to else free if "flying" in unit.card.traits else free & _STRIDES[at]
        army = armies[unit.seat]
        army.insert(0 if unit.id < 2 else len(army), Fighter(at, unit, stops | _BIT[at], bound_to))
    return armies


def features_of(duel: Duel, army: list[Fighter], enemies: list[Fighter], *, sees_hand: bool) -> Features:
    (home, general, _, _), (goal, rival, _, _) = army[0], enemies[0]
    attack = health = roundness = archers = archers_attack = flyers = provoking = distance = 0
    for at, unit, _, _ in army[1:]:
        traits = unit.card.traits
        attack += unit.attack
        health += unit.health
        roundness += min(unit.attack, unit.health)
        if "provoke" in traits:
            provoking += unit.health
        if "ranged" in traits:
            archers += 1
            archers_attack += unit.attack
        elif "flying" in traits:
            flyers += 1
        else:
            distance += max(0, abs(at[0] - goal[0]) + abs(at[1] - goal[1]) - 2)
    threat = reach = provoked = taken = 0
    for fighter in army:
        reach |= fighter.stops
        taken |= _BIT[fighter.at]
        if fighter.can_hit(goal):
            threat += fighter.unit.attack
    for enemy in enemies:
        taken |= _BIT[enemy.at]
        if enemy.bound_to:
            provoked += enemy.unit.attack
    side = duel.sides[general.seat]
    hand, mana, dear, damage = side.hand, min(MOST_MANA, side.full_mana + 1), 0, 0
    cost = 0 if sees_hand else _USUAL_COST * len(hand)
    for name in hand if sees_hand else ():
        card = duel.content.cards[name]
        cost += card.cost
        dear += max(0, card.cost - mana)
        damage += card.spell.damage if card.spell else 0
    return Features(
        general.health,
        min(general.health, 15),
        min(general.health, 8),
        min(general.health, 4),
        len(army) - 1,
        attack,
        health,
        roundness,
        archers,
        archers_attack,
        flyers,
        provoking,
        len(hand),
        min(cost, mana),
        dear,
        damage,
        distance,
        abs(home[0] - board.COLUMNS // 2) + abs(home[1] - board.ROWS // 2),
        (_AROUND[home] & ~taken).bit_count(),
        sum(bool(reach & _BIT[cell]) for cell in duel.mana_tiles),
        provoked,
        threat,
        min(1.0, threat / rival.health),
        threat >= rival.health,
        threat + _SURPRISE >= rival.health,
        *_exposed(army, enemies),
    )


def _exposed(army: list[Fighter], enemies: list[Fighter]) -> tuple[int, int, int]:
    doomed = prey = prey_of_general = 0
    for at, victim, _, _ in enemies[1:]:
        blows, hunter = 0, None
        for fighter in army:
            if fighter.can_hit(at):
                unit = fighter.unit
                blows += unit.attack
                unhurt = "ranged" in unit.card.traits and "ranged" not in victim.card.traits
                if unit.attack >= victim.health and (unhurt or unit.health > victim.attack):
                    hunter = unit
        size = victim.attack + victim.health
        if blows >= victim.health:
            doomed += size
        if hunter and hunter.id < 2:
            prey_of_general += size
        elif hunter:
            prey += size
    return doomed, prey, prey_of_general

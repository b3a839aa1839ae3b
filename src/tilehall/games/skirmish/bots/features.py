"""The features of one side's position, which the planning bots score."""

from typing import NamedTuple

from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import Unit
from tilehall.games.skirmish.rules.duel import MAX_MANA, Duel
from tilehall.grid.square import Cell, paths_from

# Sets of cells are bit masks, because features are computed for every position that a search tries.
_BIT = {cell: 1 << number for number, cell in enumerate(board.CELLS)}
_ALL_BITS = sum(_BIT.values())
_NEIGHBOUR_BITS = {cell: sum(map(_BIT.__getitem__, around)) for cell, around in board.NEIGHBOURS.items()}
_MOVE_BITS = {
    cell: sum(map(_BIT.__getitem__, paths_from(cell, board.MOVE_RANGE, board.COLUMNS, board.ROWS)))
    for cell in board.CELLS
}
# The damage that a hidden hand's spells add to a turn, roughly.
_USUAL_SPELL_DAMAGE = 4
_USUAL_COST = 3


class Features(NamedTuple):
    """One side's features. The field names are the keys of `weights.json`."""

    health: int
    """The general's health. The next three fields are the same number, capped."""
    health_to_15: int
    health_to_8: int
    health_to_4: int
    minions: int
    attack: int
    minion_health: int
    roundness: int
    """The sum, over the minions, of the lesser of attack and health."""
    archers: int
    archers_attack: int
    flyers: int
    provoking_health: int
    cards: int
    mana_to_use: int
    """How much of next turn's mana the hand can spend."""
    dear_cards: int
    """The sum, over the hand, of how far each card's cost exceeds next turn's mana."""
    spell_damage: int
    distance: int
    """The total steps by which walking melee minions are short of the enemy general."""
    off_centre: int
    """The general's distance from the centre of the board."""
    elbow_room: int
    """The number of empty cells next to the general."""
    mana_in_reach: int
    provoked_attack: int
    """The total attack of the enemies that are provoked."""
    threat: int
    """The damage that the enemy general could take next turn."""
    threat_share: float
    lethal: bool
    nearly_lethal: bool
    doomed: int
    """The total attack and health of the enemy minions that this side could kill next turn."""
    prey: int
    """The same total, for those that one minion could kill and survive."""
    prey_of_general: int
    """The same total, for those that the general could kill and survive."""


class Fighter(NamedTuple):
    """A unit, with bit masks of where it can attack."""

    at: Cell
    unit: Unit
    attack_from: int
    """The cells that it could attack from. Enemies in its way are ignored, as they are often killed first."""
    provoked_by: int
    """The cells of the enemies that provoke it."""

    def can_hit(self, at: Cell) -> bool:
        if self.provoked_by:
            return bool(self.provoked_by & _BIT[at])
        return bool(self.attack_from & _NEIGHBOUR_BITS[at]) or "ranged" in self.unit.card.traits


def armies_of(duel: Duel) -> tuple[list[Fighter], list[Fighter]]:
    """Returns each seat's units, with its general first."""
    free, provokers = _ALL_BITS, [0, 0]
    for at, unit in duel.units.items():
        free ^= _BIT[at]
        if "provoke" in unit.card.traits:
            provokers[1 - unit.seat] |= _BIT[at]
    armies: tuple[list[Fighter], list[Fighter]] = [], []
    for at, unit in duel.units.items():
        provoked_by = provokers[unit.seat] & _NEIGHBOUR_BITS[at]
        attack_from = 0 if provoked_by else free if "flying" in unit.card.traits else free & _MOVE_BITS[at]
        army = armies[unit.seat]
        army.insert(0 if unit.id < 2 else len(army), Fighter(at, unit, attack_from | _BIT[at], provoked_by))
    return armies


def features_of(duel: Duel, army: list[Fighter], enemies: list[Fighter], *, sees_hand: bool) -> Features:
    """Returns the features of `army`. Without `sees_hand`, only the size of its hand is used."""
    (general_at, general, _, _), (enemy_general_at, enemy_general, _, _) = army[0], enemies[0]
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
            distance += max(0, abs(at[0] - enemy_general_at[0]) + abs(at[1] - enemy_general_at[1]) - 2)
    threat = reach = provoked = occupied = 0
    for fighter in army:
        reach |= fighter.attack_from
        occupied |= _BIT[fighter.at]
        if fighter.can_hit(enemy_general_at):
            threat += fighter.unit.attack
    for enemy in enemies:
        occupied |= _BIT[enemy.at]
        if enemy.provoked_by:
            provoked += enemy.unit.attack
    side = duel.sides[general.seat]
    hand, mana, missing_mana, damage = side.hand, min(MAX_MANA, side.full_mana + 1), 0, 0
    cost = 0 if sees_hand else _USUAL_COST * len(hand)
    for name in hand if sees_hand else ():
        card = duel.content.cards[name]
        cost += card.cost
        missing_mana += max(0, card.cost - mana)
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
        missing_mana,
        damage,
        distance,
        abs(general_at[0] - board.COLUMNS // 2) + abs(general_at[1] - board.ROWS // 2),
        (_NEIGHBOUR_BITS[general_at] & ~occupied).bit_count(),
        sum(bool(reach & _BIT[cell]) for cell in duel.mana_tiles),
        provoked,
        threat,
        min(1.0, threat / enemy_general.health),
        threat >= enemy_general.health,
        threat + _USUAL_SPELL_DAMAGE >= enemy_general.health,
        *_killable_minions(army, enemies),
    )


def _killable_minions(army: list[Fighter], enemies: list[Fighter]) -> tuple[int, int, int]:
    """Returns the features `doomed`, `prey` and `prey_of_general`."""
    doomed = prey = prey_of_general = 0
    for at, victim, _, _ in enemies[1:]:
        damage, killer = 0, None
        for fighter in army:
            if fighter.can_hit(at):
                unit = fighter.unit
                damage += unit.attack
                unhurt = "ranged" in unit.card.traits and "ranged" not in victim.card.traits
                if unit.attack >= victim.health and (unhurt or unit.health > victim.attack):
                    killer = unit
        size = victim.attack + victim.health
        if damage >= victim.health:
            doomed += size
        if killer and killer.id < 2:
            prey_of_general += size
        elif killer:
            prey += size
    return doomed, prey, prey_of_general

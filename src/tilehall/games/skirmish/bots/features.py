"""The features of one side's position, which the planning bots score."""

from typing import NamedTuple

from tilehall.games.skirmish.bots.card_values import ability_points, relic_points, spell_damage
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.duel import MAX_MANA, Duel
from tilehall.games.skirmish.rules.masks import BIT, EVERY_CELL, LINES, NEARBY, mask_of, spread
from tilehall.games.skirmish.rules.reach import MOVE_RANGE
from tilehall.games.skirmish.rules.units import NEVER, Unit
from tilehall.grid.square import Cell, paths_from

_PIERCE_BITS = {cell: NEARBY[cell] | LINES[cell] for cell in board.CELLS}
_MOVE_BITS = {
    cell: mask_of(paths_from(cell, MOVE_RANGE, board.COLUMNS, board.ROWS))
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
    rooted: int
    """The attack and health of walls and structures."""
    abilities: float
    """What the minions' other keywords and abilities are worth, in points of attack or health."""
    relics: float
    """The same for relics, times their charges."""
    stunned: int
    rot: int
    on_rot: int
    """The units that stand on the enemy's rot."""
    dearer: int
    """How much more the side's cards will cost."""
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
    doomed: float
    """The total size of the enemy minions that this side could kill next turn."""
    prey: float
    """The same total, for those that one minion could kill and survive."""
    prey_of_general: float
    """The same total, for those that the general could kill and survive."""


class Fighter(NamedTuple):
    """A unit, with bit masks of where it can go and what it can hit."""

    at: Cell
    unit: Unit
    stands: int
    """The cells that it could attack from. Enemies in its way are ignored, as they are often killed first."""
    hits: int
    """The cells that it could attack."""
    is_provoked: bool
    points: float

    def can_hit(self, at: Cell) -> bool:
        return bool(self.hits & BIT[at])


def armies_of(duel: Duel) -> tuple[list[Fighter], list[Fighter]]:
    """Returns each seat's units, with its general first."""
    free, provokers = EVERY_CELL, [0, 0]
    for at, unit in duel.units.items():
        free ^= BIT[at]
        if "provoke" in unit.traits.keywords:
            provokers[1 - unit.seat] |= BIT[at]
    armies: tuple[list[Fighter], list[Fighter]] = [], []
    for at, unit in duel.units.items():
        keywords, stands = unit.traits.keywords, BIT[at]
        provoked_by = provokers[unit.seat] & NEARBY[at]
        if unit.stunned_until != NEVER or "structure" in keywords:
            hits = 0
        elif provoked_by:
            hits = provoked_by
        else:
            if "wall" not in keywords:
                stands |= free if "flying" in keywords else free & _MOVE_BITS[at]
            hits = EVERY_CELL if "ranged" in keywords else spread(stands)
            if "pierce" in keywords:
                hits |= spread(spread(_PIERCE_BITS[at]) & ~NEARBY[at])
        fighter = Fighter(at, unit, stands, hits, bool(provoked_by), ability_points(unit))
        if unit.id < 2:
            armies[unit.seat].insert(0, fighter)
        else:
            armies[unit.seat].append(fighter)
    return armies


def features_of(duel: Duel, army: list[Fighter], enemies: list[Fighter], *, sees_hand: bool) -> Features:
    """Returns the features of `army`. Without `sees_hand`, only the size of its hand is used."""
    general_at, general, goal, enemy_general = army[0].at, army[0].unit, enemies[0].at, enemies[0].unit
    seat, rot, side = general.seat, duel.rot, duel.sides[general.seat]
    minions = attack = health = roundness = archers = archers_attack = flyers = provoking = rooted = (
        distance
    ) = 0
    threat = reach = provoked = occupied = stunned = on_rot = 0
    points = 0.0
    goal_bit, behind = BIT[goal], BIT.get(board.behind(goal, 1 - seat), 0)
    for at, unit, stands, hits, _, own_points in army:
        keywords = unit.traits.keywords
        reach |= stands
        occupied |= BIT[at]
        if hits & goal_bit:
            threat += (unit.attack + (unit.traits.sneak if stands & behind else 0)) * (
                2 if "tireless" in keywords else 1
            )
        if unit.stunned_until != NEVER:
            stunned += unit.attack
        if rot and rot.get(at, seat) != seat:
            on_rot += 1
        if unit.id < 2 or "fleeting" in keywords:
            continue
        minions += 1
        attack += unit.attack
        health += unit.health
        roundness += unit.attack if unit.attack < unit.health else unit.health
        points += own_points
        if "provoke" in keywords:
            provoking += unit.health
        if "structure" in keywords or "wall" in keywords:
            rooted += unit.attack + unit.health
        elif "ranged" in keywords:
            archers += 1
            archers_attack += unit.attack
        elif "flying" in keywords:
            flyers += 1
        elif (steps := abs(at[0] - goal[0]) + abs(at[1] - goal[1])) > 2:
            distance += steps - 2
    for enemy in enemies:
        occupied |= BIT[enemy.at]
        if enemy.is_provoked:
            provoked += enemy.unit.attack
    hand, mana, missing_mana, damage = side.hand, min(MAX_MANA, side.full_mana + 1), 0, 0
    cost = 0 if sees_hand else _USUAL_COST * len(hand)
    for name in hand if sees_hand else ():
        card = duel.content.cards[name]
        cost += card.cost
        missing_mana += card.cost - mana if card.cost > mana else 0
        damage += spell_damage(card) if card.effects else 0
    return Features(
        general.health,
        min(general.health, 15),
        min(general.health, 8),
        min(general.health, 4),
        minions,
        attack,
        health,
        roundness,
        archers,
        archers_attack,
        flyers,
        provoking,
        rooted,
        points,
        sum(relic_points(duel.content.cards[card]) * charges for card, charges in side.relics)
        if side.relics
        else 0,
        stunned,
        sum(owner == seat for owner in rot.values()) if rot else 0,
        on_rot,
        sum(change.amount for change in side.cost_changes) if side.cost_changes else 0,
        len(hand),
        min(cost, mana),
        missing_mana,
        damage,
        distance,
        abs(general_at[0] - board.COLUMNS // 2) + abs(general_at[1] - board.ROWS // 2),
        (NEARBY[general_at] & ~occupied).bit_count(),
        sum(bool(reach & BIT[cell]) for cell in duel.mana_tiles) if duel.mana_tiles else 0,
        provoked,
        threat,
        min(1.0, threat / enemy_general.health),
        threat >= enemy_general.health,
        threat + _USUAL_SPELL_DAMAGE >= enemy_general.health,
        *_killable_minions(army, enemies),
    )


def _killable_minions(army: list[Fighter], enemies: list[Fighter]) -> tuple[float, float, float]:
    """Returns the features `doomed`, `prey` and `prey_of_general`."""
    doomed = prey = prey_of_general = 0.0
    for at, victim, _, _, _, points in enemies[1:]:
        damage, killer, bit, health = 0, None, BIT[at], victim.health + victim.traits.armor
        for _, unit, _, hits, _, _ in army:
            if hits & bit:
                damage += unit.attack
                if unit.attack >= health and (
                    unit.health > victim.attack or "ranged" in unit.traits.keywords
                ):
                    killer = unit
        if damage >= health:
            size = victim.attack + victim.health + points
            doomed += size
            if killer and killer.id < 2:
                prey_of_general += size
            elif killer:
                prey += size
    return doomed, prey, prey_of_general

"""What the `expert` bot's network is told about a duel. No input names a card."""

from collections.abc import Iterator
from typing import NamedTuple

from tilehall.games.skirmish.bots.card_values import ability_points, burst_of, removal_of
from tilehall.games.skirmish.bots.features import Features, Fighter
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.masks import BIT
from tilehall.games.skirmish.rules.units import new_unit

PHASES = 2
"""The opening, and the turns from `_LATE_TURN`. Those between are a mixture."""
_LATE_TURN = 16
_KEYWORDS = "ranged", "flying", "provoke", "shield"
_FARTHEST = 5
_STEPS = {
    one: {other: min(_FARTHEST, max(abs(one[0] - other[0]), abs(one[1] - other[1]))) for other in board.CELLS}
    for one in board.CELLS
}


class Standing(NamedTuple):
    """A unit, and what the units around it could do to it."""

    is_enemy: bool
    is_general: bool
    attack: int
    health: int
    points: float
    keywords: frozenset[str]
    is_idle: bool
    is_provoked: bool
    hits_general: bool
    from_own_general: int
    from_other_general: int
    neighbours: int
    """How many cells lie around it, which is fewer at an edge."""
    damage: int
    """The sum of the attacks that could reach it."""
    hardest_hit: int
    is_prey: bool
    """Whether one enemy could kill it and survive."""


class Held(NamedTuple):
    """A card in the seat's own hand."""

    card: str
    mana: int
    """What the seat will have in its next turn."""


class Prospects(NamedTuple):
    """The totals that the other levels do not weigh."""

    mana: int
    own_power: bool
    enemy_power: bool
    own_deck_low: int
    enemy_deck_low: int
    enemy_burst: float
    """The damage to a general that the enemy's hand is likely to hold, to judge by its unseen cards."""
    enemy_removal: float


TOTAL_INPUTS = (*Features._fields, *(f"enemy_{name}" for name in Features._fields), "seat", *Prospects._fields)
_UNIT_INPUTS, _CARD_INPUTS = 25, 9
PART_INPUTS = 2 * _UNIT_INPUTS + _CARD_INPUTS


def standings(army: list[Fighter], enemies: list[Fighter], *, is_enemy: bool) -> Iterator[tuple[object, ...]]:
    """The fields of a `Standing`, for each unit of the army."""
    from_own, from_other, goal = _STEPS[army[0].at], _STEPS[enemies[0].at], BIT[enemies[0].at]
    attackers = [(it.hits, it.unit.attack, it.unit) for it in enemies if it.hits]
    for at, unit, _, hits, is_provoked, points in army:
        bit, damage, hardest, is_prey = BIT[at], 0, 0, False
        for reach, attack, attacker in attackers:
            if reach & bit:
                damage += attack
                hardest = attack if attack > hardest else hardest
                if attack >= unit.health and (
                    attacker.health > unit.attack or "ranged" in attacker.traits.keywords
                ):
                    is_prey = True
        yield (
            is_enemy,
            unit.id < 2,
            unit.attack,
            unit.health,
            points,
            unit.traits.keywords,
            not hits,
            is_provoked,
            hits & goal > 0,
            from_own[at],
            from_other[at],
            len(board.NEIGHBOURS[at]),
            damage,
            hardest,
            is_prey,
        )


def unit_inputs(it: Standing) -> list[float]:
    is_minion = not it.is_general
    size = is_minion * min(20, it.attack + it.health + it.points)
    inputs = [
        is_minion,
        it.is_general,
        min(it.attack, 12),
        is_minion * min(it.health, 12),
        it.is_general * min(it.health, 30),
        it.points,
        *(keyword in it.keywords for keyword in _KEYWORDS),
        it.is_idle * min(it.attack, 12),
        it.is_provoked,
        it.hits_general * min(it.attack, 12),
        it.from_own_general,
        it.from_other_general,
        it.from_own_general == 1,
        it.from_other_general == 1,
        8 - it.neighbours,
        min(it.damage, 15),
        min(1, it.damage / max(1, it.health)),
        it.health <= 2,
        size * (it.damage >= it.health),
        size * (it.hardest_hit >= it.health),
        size * it.is_prey,
        size * (not it.damage),
    ]
    unused = [0.0] * _UNIT_INPUTS
    return [*(unused + inputs if it.is_enemy else inputs + unused), *[0] * _CARD_INPUTS]


def card_inputs(card: Card, mana: int) -> list[float]:
    is_minion, cost = card.type == "minion", min(card.cost, 12)
    return [
        *[0] * 2 * _UNIT_INPUTS,
        is_minion,
        not is_minion,
        cost,
        max(0, cost - mana),
        min(20, card.attack + card.health),
        ability_points(new_unit(2, card, 0)) if is_minion else 0,
        is_minion and bool(card.when_played),
        burst_of(card),
        removal_of(card),
    ]


def phases_of(turn: int) -> tuple[float, float]:
    late = min(1, turn / _LATE_TURN)
    return 1 - late, late

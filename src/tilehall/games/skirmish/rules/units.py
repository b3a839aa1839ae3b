"""A unit, and how its numbers and keywords follow from its card, its changes and the auras on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.effects import Grant
from tilehall.games.skirmish.content.perks import Bonus, Perks
from tilehall.games.skirmish.content.traits import Traits, traits_from
from tilehall.grid.square import Cell

MAX_STAT = 999
MAX_CHANGES = 40
MAX_UNIT_ABILITIES = 12
SPENT = 2
"""The number of moves and attacks of a unit that can do no more this turn, whatever it gains later."""
NEVER = -1


class Change(NamedTuple):
    """What one effect did to a unit. It adds to a stat, or with `sets` replaces it; None leaves it alone."""

    attack: int | None = None
    health: int | None = None
    sets: bool = False
    grant: Grant | None = None
    until: int | None = None
    """The turn at whose end it expires. With None it lasts."""

    @property
    def is_plain(self) -> bool:
        """Whether it only adds to the stats, for good."""
        return not self.sets and self.grant is None and self.until is None


_NO_CHANGE = Change()


@dataclass(slots=True)
class Unit:
    """A general or a minion on the board. `attack`, `full_health` and `traits` come from `restated`.

    Copies of a duel share their units, so the rules change only a fresh `copy` of one.
    It is not frozen, or a named tuple, because those are several times slower to make or to read.
    """

    id: int
    """A general's id is its seat, and minions count up from 2 in their order of arrival."""
    card: Card
    seat: int
    attack: int
    health: int
    """At 0 the unit is dying: its death is in the queue, and only further hits affect it."""
    full_health: int
    traits: Traits
    moves: int = 0
    attacks: int = 0
    """How often it has attacked this turn. A second move uses up an attack, and an attack uses up a move."""
    changes: tuple[Change, ...] = ()
    auras: tuple[Bonus | Card, ...] = ()
    """The bonuses that it has for now: auras, its own conditional bonuses, and a general's relics."""
    stunned_until: int = NEVER
    dispelled: bool = False
    shield_used: bool = False
    token: bool = False
    """An effect made it, so it has no card to return to the hand."""
    hatches: str | None = None
    """For an egg, the id of the card that it becomes."""

    @property
    def is_general(self) -> bool:
        return self.id < 2

    @property
    def is_stunned(self) -> bool:
        return self.stunned_until != NEVER

    @property
    def rounds(self) -> int:
        """How many times in a turn it can move and then attack."""
        return self.traits.rounds

    def has(self, keyword: str) -> bool:
        return keyword in self.traits.keywords or (keyword == "stunned" and self.is_stunned)

    def copy(self) -> "Unit":
        return Unit(
            self.id,
            self.card,
            self.seat,
            self.attack,
            self.health,
            self.full_health,
            self.traits,
            self.moves,
            self.attacks,
            self.changes,
            self.auras,
            self.stunned_until,
            self.dispelled,
            self.shield_used,
            self.token,
            self.hatches,
        )

    def _replace(self, **fields: Any) -> "Unit":
        """A copy with those fields changed, as a named tuple gives."""
        unit = self.copy()
        for name, value in fields.items():
            setattr(unit, name, value)
        return unit


Units = dict[Cell, Unit]


def new_unit(unit_id: int, card: Card, seat: int, used: int = 0, *, token: bool = False) -> Unit:
    """`used` is the number of its moves and attacks that are gone."""
    unit = Unit(unit_id, card, seat, card.attack, card.health, card.health, card.traits, used, used)
    unit.token = token
    return unit


def traits_of(unit: Unit, auras: Sequence[Bonus | Card]) -> Traits:
    gained: list[Perks] = [change.grant for change in unit.changes if change.grant]
    gained += [bonus for bonus in auras if bonus.has_perks or bonus.bonus_roles]
    if unit.dispelled:
        return traits_from(gained)
    return traits_from([unit.card, *gained]) if gained else unit.card.traits


def restated(unit: Unit, auras: tuple[Bonus | Card, ...] | None = None) -> Unit:
    """The unit with its stats worked out afresh: its card's, then its changes in order, then its auras.

    Its damage stays, so losing health can leave it at 0.
    """
    auras = unit.auras if auras is None else auras
    attack, health = unit.card.attack, unit.card.health
    for change in unit.changes:
        if change.attack is not None:
            attack = change.attack if change.sets else attack + change.attack
        if change.health is not None:
            health = change.health if change.sets else health + change.health
    for bonus in auras:
        attack, health = attack + bonus.attack, health + bonus.health
    after = unit.copy()
    after.attack, after.full_health = _within(attack, 0), _within(health, 0)
    after.health = max(0, unit.health + after.full_health - unit.full_health) if unit.health else 0
    after.traits, after.auras = traits_of(unit, auras), auras
    return after


def _within(stat: int, least: int) -> int:
    return least if stat < least else MAX_STAT if stat > MAX_STAT else stat


def changed(unit: Unit, change: Change) -> Unit:
    """The unit with one more change. Plain changes in a row are kept as one, so growing adds no entries."""
    changes = unit.changes
    if change.is_plain and changes and changes[-1].is_plain:
        last, changes = changes[-1], changes[:-1]
        change = plain_change(
            (last.attack or 0) + (change.attack or 0), (last.health or 0) + (change.health or 0)
        )
    gained = len(change.grant.abilities) if change.grant else 0
    if len(changes) >= MAX_CHANGES or (gained and len(unit.traits.abilities) + gained > MAX_UNIT_ABILITIES):
        return unit
    return restated(unit._replace(changes=changes if change == _NO_CHANGE else (*changes, change)))


def plain_change(attack: int, health: int) -> Change:
    return Change(_within(attack, -MAX_STAT) or None, _within(health, -MAX_STAT) or None)

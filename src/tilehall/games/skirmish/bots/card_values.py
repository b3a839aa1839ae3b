"""Rough values of keywords and abilities, in points of attack or health. They suit any pack.

A search sees what a card does at once. These stand for what it will do in later turns.
"""

from collections.abc import Sequence

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.perks import Bonus
from tilehall.games.skirmish.content.traits import Traits, traits_from
from tilehall.games.skirmish.rules.units import Unit

# Ranged, Flying, Provoke and the rooted keywords are features of their own.
_FLAT = {"shield": 3, "rehatch": 2.5, "spellproof": 1, "immune": 4, "exposed": -2.5}
_PER_ATTACK = {"tireless": 0.7, "sweep": 0.35, "pierce": 0.7}
# How often each trigger fires in a minion's life.
_FIRINGS = {"dies": 0.8, "turnStart": 1.6, "turnEnd": 1.6, "anotherDies": 2.0, "spellCast": 1.3, "draws": 1.6}
_UNITS_REACHED = {"nearby": 1.5, "all": 2.0}
_MOST_POINTS = 12


def _effect_points(effect: fx.AnyEffect) -> float:
    """What one firing is worth to its owner. It is negative if the effect harms the owner's side."""
    if not isinstance(effect, fx.Targeted):
        return {"summon": 2.2, "draw": 2.0}.get(effect.do, 1.0) * getattr(effect, "count", 1)
    match effect:
        case fx.Damage():
            good = -0.8 * effect.amount
        case fx.Heal():
            good = 0.3 * (4 if effect.full else effect.amount)
        case fx.Give():
            good = (effect.attack + effect.health + bool(effect.grant)) * (0.4 if effect.this_turn else 0.9)
        case _:
            good = {"destroy": -5.0, "ready": 1.5, "teleport": 0.0}.get(effect.do, -1.5)
    is_own = effect.side == "friendly" or effect.to in ("self", "general")
    is_enemy = effect.side == "enemy" or effect.to in ("enemyGeneral", "other")
    return good * _UNITS_REACHED.get(effect.to, 1) * (1 if is_own else -1 if is_enemy else 0)


def _abilities_points(abilities: Sequence[fx.Ability]) -> float:
    return sum(_FIRINGS.get(it.when, 1) * sum(map(_effect_points, it.effects)) for it in abilities)


def _traits_points(traits: Traits, attack: int) -> float:
    keywords = sum(_FLAT.get(it, 0) + _PER_ATTACK.get(it, 0) * attack for it in sorted(traits.keywords))
    numbered = 0.5 * traits.sneak + 2 * traits.armor + 1.5 * (traits.spell_damage + traits.spell_discount)
    return keywords + numbered + 2 * traits.minion_discount + _abilities_points(traits.abilities)


def _bonus_points(bonus: Bonus) -> float:
    return bonus.attack + bonus.health + _traits_points(traits_from([bonus]), 3)


def _promise_points(card: Card) -> float:
    """For bonuses that depend on the board. While one applies, it counts in the units' stats too."""
    own = sum(0.4 * _bonus_points(bonus) for bonus in (card.loyal, card.invader) if bonus)
    return own + sum(_bonus_points(aura) * (-1 if aura.side == "enemy" else 1) for aura in card.auras)


# Units share their traits until something changes them, and a search scores the same units very often.
_known: dict[tuple[int, int], tuple[Traits, float]] = {}
_MOST_KNOWN = 4096


def ability_points(unit: Unit) -> float:
    if (known := _known.get(key := (id(unit.traits), unit.attack))) is None:
        if len(_known) > _MOST_KNOWN:
            _known.clear()
        points = _traits_points(unit.traits, unit.attack) + (
            0 if unit.dispelled else _promise_points(unit.card)
        )
        # The traits are kept, so that their id is not given to others.
        known = _known[key] = unit.traits, min(_MOST_POINTS, points)
    return known[1] + (4 if unit.hatches else 0)


def relic_points(card: Card) -> float:
    """For each of its charges. A relic's price stands in for whatever it does."""
    return 0.6 * (1.5 + card.cost) + 0.3 * card.attack


def spell_damage(card: Card) -> int:
    """The damage that a spell could deal to the enemy general."""
    first = card.effects[0]
    hits = isinstance(first, fx.Damage) and first.kind != "minion" and first.side == "enemy"
    return first.amount if isinstance(first, fx.Damage) and hits else 0


def burst_of(card: Card) -> int:
    """The damage that a card could add to an attack on the enemy general, in the turn that it is played."""
    total = card.attack if card.type == "relic" or "quick" in card.keywords else 0
    for effect in card.when_played:
        if isinstance(effect, fx.Damage) and effect.kind != "minion" and effect.side != "friendly":
            total += effect.amount if effect.to not in ("self", "general") else 0
        elif isinstance(effect, fx.Give) and effect.side != "enemy":
            total += max(0, effect.attack)
    return min(_MOST_POINTS, total)


def removal_of(card: Card) -> float:
    """How much playing a card could harm the enemy's units."""
    harmful = (it for it in card.when_played if isinstance(it, fx.Targeted) and it.side != "friendly")
    harm = sum(max(0, _effect_points(effect.model_copy(update={"side": "enemy"}))) for effect in harmful)
    return min(_MOST_POINTS, harm)

"""Checks that each effect makes sense where it is written."""

from collections.abc import Sequence

from tilehall.content.report import KeyPath
from tilehall.core.quoting import quote, suggest
from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.checks import Faults
from tilehall.games.skirmish.content.pack import Pack
from tilehall.games.skirmish.content.perks import Perks

_ON_ARRIVAL = ("quick", "dropIn")
_ONE_UNIT = ("chosen", "self", "other", "general", "enemyGeneral")


def gained_keyword_faults(perks: Perks, path: KeyPath) -> Faults:
    """For perks that a unit gets when it is already on the board."""
    for keyword in perks.keywords:
        if keyword in _ON_ARRIVAL:
            yield (*path, "keywords"), f"{keyword} matters only as a minion arrives, so it cannot be gained"


def ability_faults(
    pack: Pack, abilities: Sequence[fx.Ability], path: KeyPath, *, granted: bool = False
) -> Faults:
    for number, ability in enumerate(abilities):
        place = (*path, "abilities", number)
        if ability.when == "played" and granted:
            yield (*place, "when"), "a unit on the board is never played, so it cannot gain this trigger"
        elif ability.when == "played" and any(other.when == "played" for other in abilities[:number]):
            yield (*place, "when"), "a card has one played ability; put all its effects in that one"
        if ability.when == "played" and ability.conditions:
            yield place, "a played ability has no other unit, so it takes no conditions"
        elif ability.when in fx.SIDE_TRIGGERS and set(ability.conditions) - {"side"}:
            yield place, f"{ability.when} is about a side, so its only condition is side"
        elif ability.when in ("summoned", "anotherDies") and ability.kind == "general":
            yield (*place, "kind"), f"{ability.when} is only ever about a minion"
        yield from _too_late_faults(ability, place)
        yield from effect_faults(pack, ability.effects, place, ability.when, granted=granted)


def _too_late_faults(ability: fx.Ability, path: KeyPath) -> Faults:
    """The effects whose unit is gone, or whose turn is over, by the time that they happen."""
    gone = {"dies": "self", "anotherDies": "other", "kills": "other"}.get(ability.when)
    for number, effect in enumerate(ability.effects):
        if isinstance(effect, fx.Targeted) and effect.to == gone:
            advice = "to use its cell, summon or lay rot " + ("here" if gone == "self" else "there")
            yield (*path, "effects", number, "to"), f"that unit has left the board by then; {advice}"
        if isinstance(effect, fx.ChangeCost) and ability.when == "turnEnd" and effect.side == ability.whose:
            yield (*path, "effects", number), "it would expire at once, with that turn; use turnStart"


def effect_faults(
    pack: Pack, effects: Sequence[fx.AnyEffect], path: KeyPath, when: fx.Trigger, *, granted: bool = False
) -> Faults:
    """A spell's effects count as those of the trigger `played`."""
    for number, effect in enumerate(effects):
        place = (*path, "effects", number)
        yield from _choice_faults(effect, effects[:number], place, when)
        yield from _own_faults(pack, effect, place)
        if isinstance(effect, fx.Give):
            yield from gained_keyword_faults(effect, place)
            if granted and effect.abilities:
                yield (*place, "abilities"), "an ability that is granted cannot grant another"
            else:
                yield from ability_faults(pack, effect.abilities, place, granted=True)


def _choice_faults(
    effect: fx.AnyEffect, earlier: Sequence[fx.AnyEffect], place: KeyPath, when: fx.Trigger
) -> Faults:
    """The faults in how an effect refers to what the player picks, or to the trigger's other unit."""
    to, where = getattr(effect, "to", None), getattr(effect, "place", None)
    aim = next(filter(fx.is_aimed, earlier), None)
    has_other = when != "played" and when not in fx.SIDE_TRIGGERS
    if when != "played" and fx.is_aimed(effect):
        advice = "say where it goes with `place`" if to is None else "say whom it affects with `to`"
        yield place, f"nobody picks a target on {when}; {advice}"
    elif when != "played" and fx.needs_empty_cell(effect):
        yield (*place, "place"), f"nobody picks a cell on {when}; use nearby, here, there or random"
    if to == "other" and not has_other:
        yield (*place, "to"), f"{when} has no other unit"
    if where == "there" and not (has_other or aim):
        yield (
            (*place, "place"),
            "`there` needs an earlier effect with a chosen target, or a trigger's other unit",
        )
    if to == "chosen" and aim and getattr(aim, "to", None) != "chosen":
        yield place, "an earlier effect aims at a cell, so there is no chosen unit; put this effect first"
    elif to == "chosen" and aim and isinstance(effect, fx.Filter) and effect.conditions:
        yield place, "this is the unit that an earlier effect chose; put the conditions on that effect"
    if fx.needs_empty_cell(effect) and any(map(fx.needs_empty_cell, earlier)):
        yield (*place, "place"), "a card has the player pick only one empty cell"
    if isinstance(effect, fx.Teleport) and fx.needs_empty_cell(effect) and to not in _ONE_UNIT:
        yield (*place, "place"), "the player picks a cell for one unit only; use nearby or random"


def _own_faults(pack: Pack, effect: fx.AnyEffect, place: KeyPath) -> Faults:
    if isinstance(effect, fx.Targeted):
        if effect.minions_only and (effect.kind == "general" or effect.to in ("general", "enemyGeneral")):
            yield place, f"{effect.do} works on minions only"
        least, most = effect.attack_at_least, effect.attack_at_most
        if least is not None and most is not None and least > most:
            yield place, f"no attack is both at least {least} and at most {most}"
    match effect:
        case fx.Damage(amount=0) | fx.Heal(amount=0, full=False) | fx.ChangeCost(amount=0):
            yield (*place, "amount"), "it is 0, so the effect does nothing"
        case fx.Give(attack=0, health=0) if effect.grant is None:
            yield place, "it gives nothing; add attack, health, keywords or abilities"
        case fx.SetStats(attack=None, health=None):
            yield place, "it sets nothing; add attack or health"
        case fx.SetStats(health=0):
            yield (*place, "health"), "it should be at least 1; use destroy to kill a minion"
        case fx.Summon(card=made) | fx.Transform(into=made):
            key = "card" if isinstance(effect, fx.Summon) else "into"
            if made not in pack.cards_by_id:
                yield (*place, key), f"there is no card {quote(made)}; {suggest(made, pack.cards_by_id)}"
            elif (kind := pack.cards_by_id[made].type) != "minion":
                yield (*place, key), f"{quote(made)} is a {kind}, and only a minion can be made"

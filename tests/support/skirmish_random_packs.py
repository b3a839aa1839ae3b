"""Generates packs that use the whole card language at random. Cards with faults are drawn again."""

from typing import get_args

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.checks.cards import card_faults
from tilehall.games.skirmish.content.pack import Pack
from tilehall.games.skirmish.content.perks import Keyword

_MINIONS = [f"minion-{number}" for number in range(9)]
_KINDS = {get_args(model.model_fields["do"].annotation)[0]: model for model in get_args(fx.AnyEffect)}
_STUBS = Pack(cards=[Card(id=name, name=name, health=1) for name in _MINIONS])


def _some(rng, one_in, **choices):
    """Each key one time in that many, with one of its values."""
    return {key: rng.choice(values) for key, values in choices.items() if not rng.below(one_in)}


def _conditions(rng):
    return _some(rng, 2, side=["friendly", "enemy", "any"]) | _some(
        rng, 14, kind=["minion", "general"], tribe=["Beast"], attackAtMost=[2], attackAtLeast=[2],
        damaged=[True], keyword=["stunned", "provoke"],
        where=["nearby", "inLine", "ownHalf", "enemyHalf", "onRot"],
    )  # fmt: skip


def _perks(rng):
    numbers = dict.fromkeys(("sneak", "armor", "spellDamage", "spellDiscount", "minionDiscount"), (1, 2))
    return {
        "keywords": [rng.choice(get_args(Keyword)) for _ in range(rng.below(3))],
        **_some(rng, 10, **numbers),
    }


def _bonus(rng):
    return _perks(rng) | _some(rng, 2, attack=[-1, 1, 2], health=[-1, 1, 2])


def _effect(rng, depth):
    kind, sides = rng.choice(list(_KINDS)), ["friendly", "enemy"]
    effect, scaled = {"do": kind}, _some(rng, 4, per=get_args(fx.Tally))
    if issubclass(_KINDS[kind], fx.Targeted):
        effect |= {"to": rng.choice(get_args(fx.Reach)), **(_conditions(rng) if rng.below(2) else {})}
    place, count, cards = rng.choice(get_args(fx.Place)), 1 + rng.below(3), rng.choice(get_args(fx.CardKind))
    for_now = _some(rng, 2, thisTurn=[True])
    if kind == "give":
        effect |= (
            _bonus(rng)
            | scaled
            | for_now
            | {"abilities": [_ability(rng, 1)] if not depth and not rng.below(3) else []}
        )
    return effect | {
        "damage": {"amount": count, **scaled},
        "heal": {"amount": count, **scaled, **_some(rng, 3, full=[True])},
        "setStats": _some(rng, 2, attack=[0, 4], health=[1, 6]) | for_now,
        "transform": {"into": rng.choice(_MINIONS)},
        "teleport": {"place": place},
        "summon": {"card": rng.choice(_MINIONS), "count": count, "place": place},
        "rot": {"place": rng.choice(["here", "there", "nearby", "area"])},
        "draw": {"count": count, "cards": cards, "side": rng.choice([*sides, "any"])},
        "changeCost": {
            "amount": rng.choice([-2, 1]),
            "cards": cards,
            "side": rng.choice(sides),
            "nextOnly": not rng.below(2),
        },
    }.get(kind, {})


def _effects(rng, depth=0):
    return [_effect(rng, depth) for _ in range(1 + rng.below(3))]


def _ability(rng, depth=0):
    when = rng.choice(("played", "played", *get_args(fx.Trigger)))
    return {"when": when, "effects": _effects(rng, depth), **(_conditions(rng) if not rng.below(3) else {})}


def _card(rng, name, kind, **fixed):
    while True:
        card = {"id": name, "name": name.title(), "type": kind, "cost": rng.below(4)}
        if kind == "spell":
            card["effects"] = _effects(rng)
        else:
            aura = _bonus(rng) | _some(rng, 2, to=["all"], side=["enemy", "any"], kind=["any", "general"])
            card |= _perks(rng) | {
                "attack": rng.below(4),
                "abilities": [_ability(rng) for _ in range(1 + rng.below(2))],
            }
            card |= _some(
                rng, 6, loyal=[_bonus(rng)], invader=[_bonus(rng)], auras=[[aura]], growing=[{"attack": 1}]
            )
        if kind == "minion":
            card |= {"health": 1 + rng.below(5), **_some(rng, 3, tribe=["Beast"])}
        if not any(card_faults(_STUBS, Card.model_validate(card | fixed))):
            return card | fixed


def random_pack(rng):
    """A faction called `made`, with a general, a power and one deck."""
    cards = [_card(rng, name, "minion") for name in _MINIONS]
    cards += [
        _card(rng, f"{kind}-{number}", kind)
        for kind, count in (("spell", 4), ("relic", 2))
        for number in range(count)
    ]
    leaders = [_card(rng, "leader", "general", cost=0, health=25), _card(rng, "trick", "spell", token=True)]
    return {
        "factions": [{"id": "made", "name": "Made", "general": "leader", "power": "trick"}],
        "cards": [*leaders, *cards],
        "decks": [
            {"id": "made", "name": "Made", "faction": "made", "cards": {card["id"]: 2 for card in cards}}
        ],
    }

"""Makes packs of random cards, using every effect and key that the schema has."""

import json

from tests.support.demonweb.maps import hexes
from tests.support.demonweb.scenes import PLACES, pack
from tilehall.content.report import BadContent
from tilehall.games.demonweb.content.cards import Card
from tilehall.games.demonweb.content.effects import EFFECT_KINDS
from tilehall.games.demonweb.content.reading import read_pack

_SHAPES = Card.model_json_schema()["$defs"]
_SHAPE_OF = {kind: _SHAPES[model.__name__] for kind, model in EFFECT_KINDS.items()}
_NESTING = ["choose", "pay", "may", "focus", "if", "endOfTurn"]
_PLAIN = [kind for kind in EFFECT_KINDS if kind not in _NESTING]
_REACTING = ["draw", "gain", "promote", "giveJunk", "forceDiscard"]
_ASPECTS = ["guile", "malice"]


def _value(key, shape, rng, depth):
    if "anyOf" in shape:
        return _value(
            key, rng.choice([one for one in shape["anyOf"] if one.get("type") != "null"]), rng, depth
        )
    if key == "then":
        return _effects(rng, depth + 1)
    if key == "branches":
        return [_effects(rng, depth + 1) for _ in range(2)]
    if key == "aspect":
        return rng.choice(_ASPECTS)
    if "const" in shape or "enum" in shape:
        return rng.choice(shape.get("enum") or [shape["const"]])
    if shape["type"] == "array":
        return [_value(key, shape["items"], rng, depth) for _ in range(1 + rng.below(2))]
    return {"boolean": True, "string": "Bat", "integer": 1 + rng.below(3)}[shape["type"]]


def _effects(rng, depth=0, kinds=None):
    effects = []
    for _ in range(1 + rng.below(3 - depth)):
        shape = _SHAPE_OF[rng.choice(kinds or _PLAIN + ["placeSpy"] * 2 + _NESTING * (2 - depth))]
        keys = [key for key in shape["properties"] if key in shape["required"] or not rng.below(3)]
        effects.append({key: _value(key, shape["properties"][key], rng, depth) for key in keys})
    return effects


def _redraw(card, part, rng):
    card[part] = _effects(rng) if part == "effects" else _effects(rng, 1, _REACTING)


def random_pack_options(rng):
    """The options of a game whose every card is random. Whatever `read_pack` refuses is drawn again."""
    cards = {
        f"Card {number}": {
            "name": f"Card {number}",
            "copies": 1 + rng.below(3),
            "cost": rng.below(3),
            "aspect": rng.choice(_ASPECTS),
            "type": rng.choice(["Bat", "Rat"]),
        }
        for number in range(14)
    }
    pile = list(cards.values())
    piles = {
        "junkCard": pile[0],
        "supplyCards": pile[1:2],
        "starterCards": pile[2:6],
        "halfDecks": [{"id": "one", "cards": pile[6:10]}, {"id": "two", "cards": pile[10:]}],
    }
    # On the first few places, a map soon fills up and a spy has few sites.
    players, places = rng.choice([(2, dict(list(PLACES.items())[:7])), (2, PLACES), (3, PLACES), (4, PLACES)])
    faulty = [(name, part) for name in cards for part in ("effects", "reaction")]
    while True:
        for name, part in faulty:
            _redraw(cards[name], part, rng)
        try:
            read = read_pack(json.dumps(pack(places=places, **piles)).encode())
        except BadContent as refusal:
            faulty = dict.fromkeys((fault.part_name, fault.field.split("[")[0]) for fault in refusal.faults)
        else:
            return {"pack": read.pack, "hexes": hexes(("T", 0, 0, 0)), "players": players}

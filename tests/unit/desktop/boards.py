"""Matches of the tests' own cards, since the shipped ones get rebalanced."""

import tilehall

FACE_TO_FACE = (4, 2), (5, 2)


def minion(name, cost, attack, health, **more):
    return {"id": name.lower(), "name": name, "cost": cost, "attack": attack, "health": health, **more}


def spell(name, *effects, cost=1, **more):
    return {"id": name.lower(), "name": name, "type": "spell", "cost": cost, "effects": effects, **more}


def when(trigger, *effects):
    return [{"when": trigger, "effects": effects}]


_MINIONS = [
    minion("Soldier", 2, 2, 3),
    minion("Giant", 4, 4, 4),
    minion("Guard", 2, 1, 9, keywords=["provoke", "shield"], armor=1),
    minion("Sniper", 2, 1, 1, abilities=when("played", {"do": "damage", "side": "enemy", "amount": 2})),
    minion("Bomb", 1, 0, 1, abilities=when("dies", {"do": "damage", "to": "nearby", "amount": 2})),
    minion("Thorn", 1, 0, 99, abilities=when("damaged", {"do": "damage", "to": "all", "amount": 1})),
    minion("Phoenix", 2, 2, 1, keywords=["rehatch", "flying"]),
]
_SPELLS = [
    spell("Bolt", {"do": "damage", "side": "enemy", "amount": 3}, cost=2),
    spell("Balm", {"do": "heal", "side": "friendly", "amount": 3}),
    spell("Blink", {"do": "teleport", "kind": "minion"}),
    spell("Freeze", {"do": "stun"}),
    spell("Hush", {"do": "dispel"}),
    spell("Hex", {"do": "transform", "into": "soldier"}),
    spell("Banish", {"do": "returnToHand"}),
    spell("Blight", {"do": "rot"}),
    spell("Haste", {"do": "ready", "side": "friendly"}),
    spell("Bargain", {"do": "changeCost", "amount": -1}),
    spell("Mayfly", {"do": "summon", "card": "bomb"}, {"do": "destroy", "to": "all", "side": "friendly"}),
    {"id": "sword", "name": "Sword", "type": "relic", "cost": 1, "attack": 1},
]
_DECK = {card["id"]: 2 for card in _MINIONS[:4] + _SPELLS[:11]}
PACK = {
    "factions": [{"id": "testers", "name": "Testers", "general": "chief", "power": "zap"}],
    "cards": [
        minion("Chief", 0, 2, 25, type="general", faction="testers"),
        spell("Zap", {"do": "damage", "side": "enemy"}, token=True, faction="testers"),
        *_MINIONS,
        *_SPELLS,
    ],
    "decks": [{"id": "test-deck", "name": "Test", "faction": "testers", "cards": _DECK}],
}


def dealt(seed=1, decks=("test-deck", "test-deck")):
    """A match at its opening swap."""
    return tilehall.new("skirmish", seed, pack=PACK, decks=list(decks))


def staged(cells=((0, 2), (8, 2)), health=(25, 25), *, west=None, east=None, rot=(), **side):
    """A match with the generals on `cells`, and each side's minions by their cells.

    `side` changes West's cards and mana. By default it has 2 mana, and holds one card of each plain kind.
    """
    units = [{"card": "chief", "seat": seat, "at": cells[seat], "health": health[seat]} for seat in (0, 1)]
    for seat, placed in enumerate([west or {}, east or {}]):
        units += [{"card": card, "seat": seat, "at": at} for at, card in placed.items()]
    own = {"hand": ["balm", "bolt", "giant", "soldier"], "mana": 2, "deck": ["giant"] * 9, **side}
    sides = [own, {"hand": ["giant"] * 5}]
    position = {"units": units, "sides": sides, "rot": [{"at": at, "seat": seat} for at, seat in rot]}
    return tilehall.new("skirmish", 1, pack=PACK, decks=["test-deck"] * 2, position=position)

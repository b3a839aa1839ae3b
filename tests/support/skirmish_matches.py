"""Matches that are set out for a test, with cards of their own, since the shipped ones get rebalanced."""

import tilehall
from tilehall.games.skirmish.rules.board import START_CELLS

FACE_TO_FACE = (4, 2), (5, 2)
HAND = "marble-colossus", "mend", "moonbeam", "spearman", "stag-knight"


def _card(name, cost, **fields):
    return {"id": name.lower().replace(" ", "-"), "name": name, "cost": cost, **fields}


def _minion(name, cost, attack, health, **fields):
    return _card(name, cost, attack=attack, health=health, **fields)


def _spell(name, cost, effect, **fields):
    return _card(name, cost, type="spell", effects=[effect], **fields)


def _side(faction, name, palette, general, power):
    """The faction, and the cards of its general and its power."""
    cards = [
        _minion(general, 0, 2, 25, type="general", faction=faction),
        _spell(power, 1, {"do": "damage", "to": "enemyGeneral", "amount": 1}, token=True, faction=faction),
    ]
    ids = {"general": cards[0]["id"], "power": cards[1]["id"]}
    return {"id": faction, "name": name, "palette": palette, **ids}, cards


_HURT_AN_ENEMY = {"do": "damage", "side": "enemy", "amount": 1}
_CARDS = [
    _minion("Marble Colossus", 6, 5, 9, keywords=["provoke"]),
    _minion("Spearman", 2, 3, 3),
    _minion("Stag Knight", 4, 4, 5),
    _minion("Moon Archer", 2, 1, 2, keywords=["ranged"]),
    _minion("Snow Owl", 3, 3, 4, keywords=["flying"]),
    _minion("Test Slinger", 2, 1, 2, abilities=[{"when": "played", "effects": [_HURT_AN_ENEMY]}]),
    _minion(
        "Test Thorn",
        3,
        1,
        6,
        abilities=[{"when": "damaged", "effects": [{"do": "damage", "to": "enemyGeneral", "amount": 1}]}],
    ),
    _spell("Mend", 1, {"do": "heal", "side": "friendly", "amount": 4}),
    _spell("Moonbeam", 2, {"do": "damage", "side": "enemy", "amount": 3}),
    _card("Test Blade", 2, type="relic", attack=2),
]
_SIDES = [
    _side("wardens", "Moon Wardens", "moon", "Moon Marshal", "Test Ray"),
    _side("embers", "Ember Host", "ember", "Ash Queen", "Test Spark"),
]
_COPIES = {card["id"]: 3 for card in _CARDS}

PACK = {
    "factions": [faction for faction, _ in _SIDES],
    "cards": [*_CARDS, *(card for _, cards in _SIDES for card in cards)],
    "decks": [
        {"id": f"test-{it['id']}", "name": f"Test {it['name']}", "faction": it["id"], "cards": _COPIES}
        for it, _ in _SIDES
    ],
}
"""A card that has a shipped id takes the shipped one's place, and keeps its picture."""


def dealt(seed=1, decks=("test-wardens", "test-embers")):
    """A match from its very start, so with the opening swap. A deck may be `choose`."""
    return tilehall.new("skirmish", seed, pack=PACK, decks=list(decks))


def staged(cells=START_CELLS, health=(25, 25), mana=2, deck=True, *, units=(), west=None, east=None, **more):
    """A match with the generals on `cells`. If `deck` is False, West has no card left to draw.

    `units`, `west`, `east` and any further keys are as in a position file.
    """
    generals = [
        {"card": faction["general"], "seat": seat, "at": list(cells[seat]), "health": health[seat]}
        for seat, (faction, _) in enumerate(_SIDES)
    ]
    hand = {"hand": list(HAND)}
    sides = [
        {**hand, "mana": mana, "fullMana": mana, **({} if deck else {"deck": []}), **(west or {})},
        {**hand, **(east or {})},
    ]
    position = {"units": [*generals, *units], "sides": sides, **more}
    return tilehall.new("skirmish", 1, pack=PACK, decks=["test-wardens", "test-embers"], position=position)

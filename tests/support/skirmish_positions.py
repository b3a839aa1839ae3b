"""Positions built from the tests' own cards, since the shipped ones get rebalanced."""

from tilehall.core.game import Setup
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.rules.duel import Side
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.state import DuelState
from tilehall.games.skirmish.rules.units import new_unit

_setups = {}


def minion(name, attack=1, health=5, cost=1, **keys):
    return {"id": name, "name": name.capitalize(), "cost": cost, "attack": attack, "health": health, **keys}


def spell(name, *effects, cost=1, **keys):
    return {
        "id": name,
        "name": name.capitalize(),
        "type": "spell",
        "cost": cost,
        "effects": list(effects),
        **keys,
    }


def relic(name, **keys):
    return {"id": name, "name": name.capitalize(), "type": "relic", "cost": 1, **keys}


def does(kind, /, **keys):
    return {"do": kind, **keys}


def ability(when, *effects, **conditions):
    return {"when": when, "effects": list(effects), **conditions}


CARDS = [
    minion("scout", 2, 1),
    minion("soldier", 2, 3, cost=2),
    minion("archer", 1, 2, cost=2, keywords=["ranged"]),
    minion("guard", 1, 5, cost=3, keywords=["provoke"]),
    minion("hawk", 3, 2, cost=3, keywords=["flying"]),
    minion("giant", 7, 7, cost=6),
    minion("dummy", 0, 4),
    spell("bolt", does("damage", side="enemy", amount=3), cost=2),
    spell("mend", does("heal", side="friendly", amount=4)),
    spell("blast", does("damage", to="area", side="enemy", amount=2), cost=4),
    spell("oath", does("give", side="friendly", kind="minion", attack=1, health=3), cost=2),
]
_LEADERS = [
    minion("general", 2, 25, cost=0, type="general"),
    spell("zap", does("damage", side="enemy"), token=True),
]


def content_with(cards=()):
    faction = {"id": "test", "name": "Test", "general": "general", "power": "zap"}
    deck = {"faction": "test", "cards": {card["id"]: 1 for card in CARDS}}
    pack = {"factions": [faction], "cards": [*_LEADERS, *CARDS, *cards]}
    setup = Setup(2, "Test", {}, {"format": 2, "pack": pack, "decks": [deck, deck]})
    _setups[content := content_of(setup)] = setup
    return content


def setup_of(duel):
    return _setups[duel.content]


CONTENT = content_with()


def position(west=None, east=None, *, hand=(), deck=("scout",) * 20, mana=9, health=None, cards=()):
    """A duel with West to move. A general that is not placed stands in a near corner, out of the way."""
    content, units, next_id = content_with(cards) if cards else CONTENT, {}, 2
    for seat, placed in enumerate([west or {}, east or {}]):
        corner = {} if "general" in placed.values() else {(8 * seat, 0): "general"}
        for at, name in {**corner, **placed}.items():
            unit = new_unit(seat if name == "general" else next_id, content.cards[name], seat)
            units[at] = unit._replace(health=(health or {}).get(at, unit.health))
            next_id += name != "general"
    sides = [
        Side("test", list(deck), sorted(hand), [], mana, mana),
        Side("test", ["scout"] * 20, [], [], 3, 3),
    ]
    duel = DuelState(content, Rng(1), sides, units, next_id=next_id)
    Resolver(duel).settle()
    return duel


def healths(duel, *cells):
    return [duel.units[cell].health if cell in duel.units else None for cell in cells]


def stats(duel, at):
    return duel.units[at].attack, duel.units[at].health


def kinds(events):
    return [event.kind for event in events]


def play(duel, *actions):
    """Plays the actions, and returns the events of the last one."""
    return [duel.apply(action) for action in actions][-1]


def offered(duel, beginning):
    """The last cell of each legal action that starts with `beginning`."""
    return {
        tuple(map(int, action.split()[-1].split(",")))
        for action in duel.legal_actions()
        if action.startswith(f"{beginning} ")
    }


def ring(x, y):
    return {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} - {(x, y)}


def within_two(x, y):
    return {(x + a, y + b) for a in range(-2, 3) for b in range(-2, 3) if 0 < abs(a) + abs(b) <= 2}


BOARD = {(x, y) for x in range(9) for y in range(5)}

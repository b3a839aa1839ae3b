"""Positions built from the tests' own cards, since the shipped ones get rebalanced."""

from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.cards import Card, Content, Faction
from tilehall.games.skirmish.rules.board import Unit
from tilehall.games.skirmish.rules.duel import Side
from tilehall.games.skirmish.rules.state import DuelState

CARDS = [
    Card(name="Scout", cost=1, attack=2, health=1),
    Card(name="Soldier", cost=2, attack=2, health=3),
    Card(name="Archer", cost=2, attack=1, health=2, traits=["ranged"]),
    Card(name="Guard", cost=3, attack=1, health=5, traits=["provoke"]),
    Card(name="Hawk", cost=3, attack=3, health=2, traits=["flying"]),
    Card(name="Giant", cost=6, attack=7, health=7),
    Card(name="Wall", cost=1, attack=0, health=4),
    Card(name="Bolt", cost=2, spell={"damage": 3}),
    Card(name="Mend", cost=1, spell={"heal": 4}),
    Card(name="Blast", cost=4, spell={"damage": 2, "area": True}),
    Card(name="Oath", cost=2, spell={"attack": 1, "health": 3}),
]
FACTION = Faction(
    id="test", name="Test", about="", general=Card(name="General", attack=2, health=25), cards=CARDS
)
CONTENT = Content([FACTION, FACTION])


def position(west=None, east=None, *, hand=(), deck=("scout",) * 20, mana=9, health=None):
    """A duel with West to move. A general that is not placed stands in a near corner, out of the way."""
    units, next_id = {}, 2
    for seat, placed in enumerate([west or {}, east or {}]):
        corner = {} if "general" in placed.values() else {(8 * seat, 0): "general"}
        for at, name in {**corner, **placed}.items():
            card, number = CONTENT.cards[name], seat if name == "general" else next_id
            units[at] = Unit(
                number, card, seat, card.attack, (health or {}).get(at, card.health), card.health
            )
            next_id += name != "general"
    sides = [Side(list(deck), sorted(hand), [], mana, mana), Side(["scout"] * 20, [], [], 3, 3)]
    return DuelState(CONTENT, Rng(1), sides, units, next_id=next_id)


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

"""Skirmish at its largest: crowded boards, and packs whose abilities set each other off.

The tests and the benchmarks share them.
"""

import tilehall
from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.rules.board import CELLS, START_CELLS

_ALL: Json = {"to": "all", "amount": 1}

CHAINS: dict[str, list[Json]] = {
    "damage and healing": [
        {"when": "damaged", "effects": [{"do": "damage", **_ALL}, {"do": "heal", **_ALL}] * 2},
        {"when": "healed", "effects": [{"do": "damage", **_ALL}, {"do": "heal", **_ALL}] * 2},
    ],
    "random hits": [
        {"when": when, "effects": [{"do": "damage", "to": "random"}] * 5} for when in ("damaged", "attacks")
    ],
    "endless attacks": [
        {
            "when": "attacks",
            "effects": [{"do": "ready", "to": "self"}, {"do": "heal", "to": "all", "full": True}],
        }
    ],
    "endless gifts": [
        {
            "when": when,
            "effects": [
                {
                    "do": "give",
                    "to": "all",
                    "abilities": [{"when": "damaged", "effects": [{"do": "heal", **_ALL}]}] * 4,
                }
            ]
            * 5,
        }
        for when in ("damaged", "turnEnd")
    ],
}
"""The abilities that every minion has in each game."""


def _crowd(cards: list[list[str]], units: int, rng: Rng) -> list[Json]:
    """That many units in all, of which each seat's minions are picked from its cards."""
    cells = [cell for cell in CELLS if cell not in START_CELLS]
    rng.shuffle(cells)
    places = enumerate(cells[: units - len(START_CELLS)])
    return [
        {"card": rng.choice(cards[number % 2]), "seat": number % 2, "at": list(at)} for number, at in places
    ]


def _sturdy_generals() -> list[Json]:
    pairs = zip(shipped_pack().factions, START_CELLS, strict=False)
    return [
        {"card": it.general, "seat": seat, "at": list(at), "health": 99}
        for seat, (it, at) in enumerate(pairs)
    ]


def crowded_skirmish(units: int, seed: int = 1) -> Match:
    """Both sides have full hands and mana, and their minions fly or shoot, which gives the most moves."""
    rng, decks = Rng(seed), [shipped_pack().starters[faction].copies for faction in ("wardens", "embers")]
    mobile = [card.id for card in shipped_pack().cards if {"flying", "ranged"} & {*card.keywords}]
    sides = [{"hand": [rng.choice(deck) for _ in range(6)], "mana": 9} for deck in decks]
    position = {"turn": 14, "sides": sides, "units": [*_sturdy_generals(), *_crowd([mobile] * 2, units, rng)]}
    return tilehall.new("skirmish", seed=seed, position=position)


def chained_skirmish(chain: str, seed: int = 1) -> Match:
    card = {
        "id": "link",
        "name": "Link",
        "attack": 1,
        "health": 99,
        "keywords": ["ranged"],
        "abilities": CHAINS[chain],
    }
    position = {
        "sides": [{"hand": ["link"] * 6}] * 2,
        "units": [*_sturdy_generals(), *_crowd([["link"]] * 2, 35, Rng(seed))],
    }
    return tilehall.new("skirmish", seed=seed, pack={"cards": [card]}, position=position)


def late_skirmish(decks: list[str], seed: int, units: int = 20) -> Match:
    """A crowded late position of those decks, with six different cards in hand, nine mana and the power."""
    rng, pack = Rng(seed), shipped_pack()
    lists = [list(pack.decks_by_id[name].cards) for name in decks]
    for cards in lists:
        rng.shuffle(cards)
    minions = [[card for card in cards if pack.cards_by_id[card].type == "minion"] for cards in lists]
    sides = [{"hand": cards[:6], "powerReady": True} for cards in lists]
    position = {"turn": 16, "sides": sides, "units": _crowd(minions, units, rng), "manaTiles": []}
    return tilehall.new("skirmish", seed=seed, decks=decks, position=position)

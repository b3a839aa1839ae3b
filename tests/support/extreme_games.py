"""Valid Demonweb packs that go to the limits of the format.

The tests and `benchmarks.bot_limits` share them.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, cycle, pairwise

from tilehall.core.events import Json
from tilehall.core.game import State
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.cards import MAX_DESIGNS, MAX_PILES
from tilehall.games.demonweb.content.map_models import MAX_SLOTS, MAX_TILE_LOCATIONS
from tilehall.grid.axial import POINTY

_DRAW: Json = {"do": "draw", "count": 20}
_RICHES: Json = {"do": "gain", "power": 99, "influence": 99}
_VP: Json = {"do": "gain", "vp": 1}
_SPY: Json = {"do": "placeSpy"}
_KILL: Json = {"do": "assassinate", "where": "anywhere"}


def _choose(times: int, *branches: list[Json]) -> Json:
    return {"do": "choose", "times": times, "branches": branches}


def _pay(cost: str, *then: Json) -> Json:
    return {"do": "pay", "cost": cost, "then": then}


def _cards(name: str, designs: int, effects: list[Json], reaction: list[Json]) -> list[Json]:
    """Many designs of card. Their points differ, so that a search cannot merge the positions they lead to."""
    return [
        {"name": f"{name} {number}", "copies": 60, "cost": number % 2, "aspect": "guile"}
        | {"deckVp": 1 + number % 9, "innerVp": number, "effects": effects, "reaction": reaction}
        for number in range(designs)
    ]


def _everywhere(*effects: Json, reaction: list[Json] | None = None, players: int = 2) -> Json:
    """As many cards as a pack can hold, all with these effects."""
    does = list(effects), reaction or []
    pack = {
        "starterCards": _cards("Starter", MAX_PILES, *does),
        "supplyCards": _cards("Supply", MAX_PILES, *does),
        "halfDecks": [{"id": name, "cards": _cards(name, MAX_DESIGNS, *does)} for name in ("one", "two")],
    }
    return {"pack": pack, "players": players}


def _on_largest_map(options: Json, tile: Callable[[int], Json]) -> Json:
    span = range(-4, 5)
    places = [{"q": q, "r": r} for r in span for q in span if abs(q + r) in span]
    tiles = [{"id": f"T{number}", **tile(number)} for number in range(MAX_SLOTS)]
    hexes = [
        {"tileId": it["id"], "position": at, "rotation": 0} for it, at in zip(tiles, places, strict=True)
    ]
    return {**options, "pack": {**options.get("pack", {}), "tiles": tiles}, "hexes": hexes}


def _location(number: int, **keys: object) -> Json:
    return {"short": str(number), "position": {"x": 0.5, "y": 0.5}, **keys}


def _tile_of_sites(tile: int) -> Json:
    """Each location is a large site, and nearly all are next to each other."""
    numbers = range(MAX_TILE_LOCATIONS)
    site = {"size": 20, "start": True, "control": {"influence": 9, "points": 9}}
    return {
        "locations": [_location(n, **site, points=1 + (tile + 7 * n) % 99, neutrals=n % 19) for n in numbers],
        "paths": list(combinations(map(str, numbers), 2))[:600],
        "edgeConnections": [{"edge": port, "location": str(n)} for n, port in enumerate(POINTY.ports)],
        "specialRules": {"type": "triad", "sites": ["0", "1", "2"]},
    }


def _tile_of_tunnels(tile: int) -> Json:
    """One long tunnel. Only the first tile has sites."""
    numbers = range(MAX_TILE_LOCATIONS)
    ends = cycle(["0", str(numbers[-1])])
    return {
        "locations": [_location(n, points=int(not tile), start=not tile) for n in numbers],
        "paths": list(pairwise(map(str, numbers))),
        "edgeConnections": [{"edge": port, "location": next(ends)} for port in ("E-mid", "W-mid", "N", "S")],
    }


def _tile_of_long_names(tile: int) -> Json:
    """The names are in every action, and Python keeps four bytes for each of their letters."""
    shorts = [f"{number}🕷".ljust(79) + "!" for number in range(MAX_TILE_LOCATIONS)]
    site = {"size": 2, "start": True, "neutrals": 1}
    return {
        "id": f"{tile}".ljust(79) + "!",
        "locations": [_location(n, **site, short=short, points=1 + n) for n, short in enumerate(shorts)],
        "paths": list(pairwise(shorts)),
    }


def _spy_loops(depth: int) -> Json:
    """Each level is repeated once for each of five spies."""
    return _pay("takeBackSpies", _SPY, _spy_loops(depth - 1) if depth else _VP)


_PROMOTE_AND_DRAW = [
    {"do": "promote", "from": ["deck"], "count": 5},
    {"do": "gain", "power": 99, "per": "innerCircle"},
    {"do": "draw", "count": 2},
]
_PROMOTE = {"do": "promote", "from": ["hand", "discard", "played"]}
# No card has this aspect, so each pile is searched to its end.
_PROMOTE_MALICE = {**_PROMOTE, "aspect": "malice"}
_PROMOTE_LATER = {"do": "endOfTurn", "then": [_PROMOTE_MALICE] * 12}
_BORROW = {"do": "borrow", "from": "market"}
_DISCARD = {"do": "forceDiscard", "holding": 1}
_IF_WATCHED = {"do": "if", "have": "troopsThere", "then": [_KILL]}

PACKS: dict[str, Json] = {
    "promote and draw": {
        "pack": {"starterCards": [{"name": "P", "copies": 60, "effects": _PROMOTE_AND_DRAW}]}
    },
    "plain cards": _everywhere(_RICHES, players=4),
    "huge hands": _everywhere(_DRAW, _RICHES, {"do": "recruit", "count": 20}, {**_PROMOTE, "upTo": True}),
    "nested choices": _everywhere(
        _DRAW, _choose(15, [_VP], [_choose(7, [_RICHES], [_VP], [{"do": "deploy"}], [_PROMOTE])])
    ),
    "choices that search the piles": _everywhere(
        _DRAW, {"do": "recruit", "count": 20}, _choose(20, *[[_PROMOTE] + [_PROMOTE_MALICE] * 8] * 4)
    ),
    "spy loops": _everywhere({**_SPY, "count": 5}, _spy_loops(17)),
    "borrowing": _everywhere(_choose(20, [_BORROW] * 11, [_BORROW, _choose(5, [_VP], [_RICHES])])),
    "cards that come back": _everywhere(
        _RICHES, {"do": "buyDevoured"}, _pay("devourThis", {"do": "recruit"}, {"do": "dumpDeck"}, _DRAW)
    ),
    "delayed effects": _everywhere(_DRAW, *[_PROMOTE_LATER] * 3),
    "discards and reactions": _everywhere(
        *[{**_DISCARD, "who": "eachOpponent"}] * 10,
        {"do": "endOfTurn", "then": [_DISCARD] * 12},
        reaction=[{"do": "draw"}, {**_DISCARD, "who": "attacker"}],
        players=4,
    ),
    "huge map": _on_largest_map({"players": 4}, _tile_of_sites),
    "riches on a huge map": _on_largest_map(_everywhere(_RICHES), _tile_of_sites),
    "long tunnels": _on_largest_map({"players": 2}, _tile_of_tunnels),
    "long names": _on_largest_map(_everywhere({**_KILL, "count": 20}), _tile_of_long_names),
    "spies on a huge map": _on_largest_map(
        _everywhere({"do": "deploy", "count": 5}, _SPY, _choose(1, *[[_IF_WATCHED] * 4] * 4), players=4),
        _tile_of_sites,
    ),
    "kills on a huge map": _on_largest_map(
        _everywhere(
            _DRAW,
            _RICHES,
            {**_KILL, "do": "supplant", "count": 3},
            {"do": "move", "count": 20},
            {**_KILL, "count": 20, "per": "trophies"},
            players=4,
        ),
        _tile_of_sites,
    ),
}
"""The options of a game with each pack."""


def without_ending(state: State, rng: Rng) -> Iterator[str]:
    """The actions of a player who never ends the turn by choice, and plays cards before anything else."""
    while actions := state.legal_actions():
        plays = [action for action in actions if action.startswith("play")]
        yield rng.choice(plays or [action for action in actions if action not in ("end", "skip")] or actions)

"""Builds small packs, layouts and maps for tests."""

import json

from tilehall.games.demonweb.content.reading import read_pack
from tilehall.games.demonweb.mapmaker import make_map


def tile(name, ports, paths="", category="C"):
    """`ports` reads "E-mid:a N:Keep" and `paths` "a-Keep". A short with a capital is a site."""
    owners = [port.split(":") for port in ports.split()]
    pairs = [path.split("-") for path in paths.split()]
    shorts = list(dict.fromkeys([*(owner for _, owner in owners), *(end for pair in pairs for end in pair)]))
    return {
        "id": name,
        "category": category,
        "locations": [
            {"short": short, "points": int(short[0].isupper()), "position": {"x": 0.3 + 0.1 * i, "y": 0.5}}
            for i, short in enumerate(shorts)
        ],
        "paths": pairs,
        "edgeConnections": [{"edge": edge, "location": owner} for edge, owner in owners],
    }


def layout(*slots, players=2):
    """Each slot is (q, r, pool)."""
    return {
        "playerCount": players,
        "layout": [{"position": {"q": q, "r": r}, "tilePool": list(pool)} for q, r, pool in slots],
    }


def pack_of(*tiles, orientation="pointy", **layouts):
    return read_pack(
        json.dumps({"orientation": orientation, "tiles": tiles, "layouts": layouts}).encode()
    ).pack


def hexes(*placed):
    """Each is (id, q, r), with a rotation or without."""
    return [
        {"tileId": name, "position": {"q": q, "r": r}, **({"rotation": turn[0]} if turn else {})}
        for name, q, r, *turn in placed
    ]


def lay_tiles(pack, *placed, **options):
    """The map of these hexes, each given as for `hexes`."""
    return make_map(pack, hexes=hexes(*placed), **options).map


def hexagon(radius):
    span = range(-radius, radius + 1)
    return [(q, r) for r in span for q in span if abs(q + r) <= radius]


def steps_from(start, adjacency, passable=lambda name: True):
    """The distance of each location that can be reached from `start`."""
    steps, queue = {start: 0}, [start]
    for name in queue:
        for other in adjacency[name]:
            if other not in steps and passable(other):
                steps[other] = steps[name] + 1
                queue.append(other)
    return steps

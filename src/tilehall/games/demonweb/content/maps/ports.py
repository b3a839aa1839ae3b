"""Finds which ports of laid tiles meet, for each rotation."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from tilehall.content.derived import per_model
from tilehall.games.demonweb.content.map_models import Hex, Tile
from tilehall.games.demonweb.content.pack import Pack
from tilehall.grid.axial import Axial, Orientation
from tilehall.grid.graphs import adjacency_of, parts_of


def ports_of(tile: Tile, geometry: Orientation, rotation: int) -> dict[int, str]:
    """The short of each port's owner, by the port's number once the tile is rotated."""
    return {
        geometry.turn_port(geometry.ports.index(port.edge), rotation): port.location
        for port in tile.edge_connections
    }


class TurnedTile(NamedTuple):
    """One slot's tile in one rotation.

    A set of ports is an integer, with a bit for each port of each slot.
    """

    rotation: int
    parts: list[tuple[int, int]]
    """For each connected part of the tile: its ports, and the other slots' ports on the same points."""
    ports: int
    facing: int

    def links_with(self, ports: int) -> int:
        return (self.facing & ports).bit_count()


def turned_tiles_of(pack: Pack, hexes: Sequence[Hex]) -> list[tuple[TurnedTile, ...]]:
    """For each slot, the rotations that it may take: all six, or the one that it was given."""
    geometry, turned_tiles = pack.geometry, []
    facing = _facing_ports(geometry, tuple(laid.position.axial for laid in hexes))
    for slot, laid in enumerate(hexes):
        parts = _ports_by_part(pack.tiles_by_id[laid.tile_id], geometry)
        choices = _turnings(geometry, parts, slot, facing[slot])
        turned_tiles.append(choices if laid.rotation is None else choices[laid.rotation : laid.rotation + 1])
    return turned_tiles


@lru_cache(maxsize=256)
def port_points(geometry: Orientation, place: Axial) -> tuple[tuple[int, int], ...]:
    return tuple(geometry.port_point(place, port) for port in range(len(geometry.ports)))


@lru_cache(maxsize=64)
def _facing_ports(geometry: Orientation, places: tuple[Axial, ...]) -> list[tuple[int, ...]]:
    """For each port of each slot, the set of other slots' ports on the same point."""
    count = len(geometry.ports)
    on_point: dict[tuple[int, int], list[int]] = defaultdict(list)
    for slot, place in enumerate(places):
        for port, point in enumerate(port_points(geometry, place)):
            on_point[point].append(slot * count + port)
    facing = [0] * (count * len(places))
    for bits in on_point.values():
        for bit, other in permutations(bits, 2):
            facing[bit] |= 1 << other
    return [tuple(facing[first : first + count]) for first in range(0, len(facing), count)]


@per_model
def _ports_by_part(tile: Tile, geometry: Orientation) -> tuple[tuple[int, ...], ...]:
    """The numbers of the ports of each connected part of the unrotated tile."""
    shorts, owners = [location.short for location in tile.locations], ports_of(tile, geometry, 0)
    parts = parts_of(adjacency_of(shorts, ((one, other) for one, other in tile.paths)))
    return tuple(tuple(port for port, short in owners.items() if short in part) for part in parts)


@lru_cache(maxsize=512)
def _turnings(
    geometry: Orientation, parts: tuple[tuple[int, ...], ...], slot: int, facing: tuple[int, ...]
) -> tuple[TurnedTile, ...]:
    first_bit, choices = slot * len(geometry.ports), []
    for rotation in range(6):
        owned = [[geometry.turn_port(port, rotation) for port in part] for part in parts]
        sets = [
            (sum(1 << first_bit + at for at in ports), sum(facing[at] for at in ports)) for ports in owned
        ]
        choices.append(TurnedTile(rotation, sets, sum(own for own, _ in sets), sum(far for _, far in sets)))
    return tuple(choices)


def greedy_rotations(turned_tiles: Sequence[Sequence[TurnedTile]]) -> list[int]:
    """For each slot in order, the lowest rotation that makes the most links with the tiles laid before it."""
    rotations, laid = [], 0
    for choices in turned_tiles:
        _, lowest, ports = max(
            (choice.links_with(laid), -choice.rotation, choice.ports) for choice in choices
        )
        rotations.append(-lowest)
        laid |= ports
    return rotations

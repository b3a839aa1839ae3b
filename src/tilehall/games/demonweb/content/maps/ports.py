"""Finds which ports of laid tiles meet, for each rotation."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from tilehall.games.demonweb.content.map_models import Hex, Tile
from tilehall.games.demonweb.content.pack import Pack
from tilehall.grid.axial import Orientation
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


def turned_tiles_of(pack: Pack, hexes: Sequence[Hex]) -> list[list[TurnedTile]]:
    """For each slot, the rotations that it may take: all six, or the one that it was given."""
    geometry = pack.geometry
    count = len(geometry.ports)
    on_point: dict[tuple[int, int], list[int]] = defaultdict(list)
    for slot, laid in enumerate(hexes):
        for port in range(count):
            on_point[geometry.port_point(laid.position.axial, port)].append(slot * count + port)
    facing = [0] * (count * len(hexes))
    for bits in on_point.values():
        for bit, other in permutations(bits, 2):
            facing[bit] |= 1 << other

    turned_tiles = []
    for slot, laid in enumerate(hexes):
        tile = pack.tiles_by_id[laid.tile_id]
        shorts = [location.short for location in tile.locations]
        parts = parts_of(adjacency_of(shorts, ((one, other) for one, other in tile.paths)))
        choices = []
        for rotation in range(6) if laid.rotation is None else [laid.rotation]:
            owners = ports_of(tile, geometry, rotation)
            owned = [
                [slot * count + port for port, short in owners.items() if short in part] for part in parts
            ]
            sets = [(sum(1 << bit for bit in bits), sum(facing[bit] for bit in bits)) for bits in owned]
            choices.append(
                TurnedTile(rotation, sets, sum(own for own, _ in sets), sum(far for _, far in sets))
            )
        turned_tiles.append(choices)
    return turned_tiles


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

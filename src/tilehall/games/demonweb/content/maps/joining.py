"""Joins rotated tiles, or the sections of a static map, into one graph."""

from bisect import insort
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tilehall.content.derived import per_model
from tilehall.games.demonweb.content.map_models import Coordinates, Hex, Location, Section, Tile
from tilehall.games.demonweb.content.maps.graph import (
    GameMap,
    LaidPort,
    TriadSites,
    location_id,
    sorted_adjacency,
)
from tilehall.games.demonweb.content.maps.ports import port_points, ports_of
from tilehall.games.demonweb.content.pack import Pack
from tilehall.grid.axial import Orientation


class _TileGraph(NamedTuple):
    """A tile on its own, with the ids that its locations have on a map."""

    locations: dict[str, Location]
    adjacency: dict[str, list[str]]
    owners: list[list[tuple[int, str]]]
    """For each rotation, each port's number and owner."""


@per_model
def _graph_of(tile: Tile, geometry: Orientation) -> _TileGraph:
    ids = {location.short: location_id(tile.id, location.short) for location in tile.locations}
    return _TileGraph(
        {ids[location.short]: location for location in tile.locations},
        sorted_adjacency(ids.values(), [(ids[one], ids[other]) for one, other in tile.paths]),
        [[(port, ids[short]) for port, short in ports_of(tile, geometry, turn).items()] for turn in range(6)],
    )


def join_hexes(pack: Pack, hexes: Sequence[Hex]) -> GameMap:
    """Links the ports that meet, and adds stubs and gems. Every hex must have its rotation."""
    geometry = pack.geometry
    locations: dict[str, Location] = {}
    adjacency: dict[str, list[str]] = {}
    triads: list[TriadSites] = []
    on_point: dict[tuple[int, int], list[tuple[int, int, str]]] = defaultdict(list)
    for slot, laid in enumerate(hexes):
        tile = pack.tiles_by_id[laid.tile_id]
        graph, points = _graph_of(tile, geometry), port_points(geometry, laid.position.axial)
        locations |= graph.locations
        for name, around in graph.adjacency.items():
            adjacency[name] = around[:]
        if rules := tile.special_rules:
            triads.append(TriadSites([location_id(tile.id, short) for short in rules.sites], rules.bonuses))
        for port, owner in graph.owners[laid.rotation or 0]:
            on_point[points[port]].append((slot, port, owner))

    links = [(one[2], other[2]) for met in on_point.values() for one, other in combinations(met, 2)]
    _connect(adjacency, links)
    ports, to_stubs = [], []
    for met in on_point.values():
        for slot, port, owner in met:
            stub = None
            if len(met) == 1 and not _is_dead_end(locations[owner], adjacency[owner]):
                location = _stub(geometry, port, hexes[slot].rotation or 0)
                stub = location_id(hexes[slot].tile_id, location.short)
                locations[stub], adjacency[stub] = location, []
                to_stubs.append((owner, stub))
            ports.append(LaidPort(slot, port, owner, len(met) > 1, stub))
    _connect(adjacency, to_stubs)
    gems = sorted([name for name, around in adjacency.items() if _is_dead_end(locations[name], around)])
    return GameMap(pack, locations, adjacency, gems, triads, len(links), list(hexes), ports)


def _connect(adjacency: dict[str, list[str]], edges: list[tuple[str, str]]) -> None:
    for one, other in edges:
        if other not in adjacency[one]:
            insort(adjacency[one], other)
            insort(adjacency[other], one)


def _is_dead_end(location: Location, around: list[str]) -> bool:
    return len(around) == 1 and not location.is_site


def stub_short(geometry: Orientation, port: int) -> str:
    return f"edge-{geometry.ports[port].lower()}"


@lru_cache(maxsize=128)
def _stub(geometry: Orientation, port: int, rotation: int) -> Location:
    # A location's position is on the unrotated tile, so the port is rotated back.
    x, y = geometry.fractions_of(geometry.port_offset(geometry.turn_port(port, -rotation)))
    position = Coordinates(x=abs(round(x, 4)), y=abs(round(y, 4)))
    return Location(short=stub_short(geometry, port), position=position)


def join_sections(pack: Pack, sections: Sequence[Section]) -> GameMap:
    assert pack.static_map is not None
    ids = {at.short: location_id(section.id, at.short) for section in sections for at in section.locations}
    locations = {ids[at.short]: at for section in sections for at in section.locations}
    edges = [(ids[one], ids[other]) for one, other in pack.static_map.paths if one in ids and other in ids]
    return GameMap(pack, locations, sorted_adjacency(locations, edges), sections=list(sections))

"""Joins rotated tiles, or the sections of a static map, into one graph."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from tilehall.games.demonweb.content.map_models import Coordinates, Hex, Location, Section
from tilehall.games.demonweb.content.maps.graph import (
    GameMap,
    LaidPort,
    TriadSites,
    location_id,
    sorted_adjacency,
)
from tilehall.games.demonweb.content.maps.ports import ports_of
from tilehall.games.demonweb.content.pack import Pack


def join_hexes(pack: Pack, hexes: Sequence[Hex]) -> GameMap:
    """Links the ports that meet, and adds stubs and gems. Every hex must have its rotation."""
    locations: dict[str, Location] = {}
    edges: list[tuple[str, str]] = []
    triads: list[TriadSites] = []
    on_point: dict[tuple[int, int], list[tuple[int, int, str]]] = defaultdict(list)
    for slot, laid in enumerate(hexes):
        tile = pack.tiles_by_id[laid.tile_id]
        ids = {location.short: location_id(tile.id, location.short) for location in tile.locations}
        locations.update(zip(ids.values(), tile.locations, strict=True))
        edges += [(ids[one], ids[other]) for one, other in tile.paths]
        if rules := tile.special_rules:
            triads.append(TriadSites([ids[short] for short in rules.sites], rules.bonuses))
        for port, short in ports_of(tile, pack.geometry, laid.rotation or 0).items():
            on_point[pack.geometry.port_point(laid.position.axial, port)].append((slot, port, ids[short]))

    links = [(one[2], other[2]) for met in on_point.values() for one, other in combinations(met, 2)]
    edges += links
    before_stubs = sorted_adjacency(locations, edges)
    ports = []
    for met in on_point.values():
        for slot, port, owner in met:
            stub = None
            is_dead_end = not locations[owner].is_site and len(before_stubs[owner]) == 1
            if len(met) == 1 and not is_dead_end:
                location = _stub(pack, hexes[slot], port)
                stub = location_id(hexes[slot].tile_id, location.short)
                locations[stub] = location
                edges.append((owner, stub))
            ports.append(LaidPort(slot, port, owner, len(met) > 1, stub))

    adjacency = sorted_adjacency(locations, edges)
    gems = sorted(
        name for name, around in adjacency.items() if len(around) == 1 and not locations[name].is_site
    )
    return GameMap(pack, locations, adjacency, gems, triads, len(links), list(hexes), ports)


def stub_short(pack: Pack, port: int) -> str:
    return f"edge-{pack.geometry.ports[port].lower()}"


def _stub(pack: Pack, laid: Hex, port: int) -> Location:
    geometry = pack.geometry
    # A location's position is on the unrotated tile, so the port is rotated back.
    x, y = geometry.fractions_of(geometry.port_offset(geometry.turn_port(port, -(laid.rotation or 0))))
    position = Coordinates(x=abs(round(x, 4)), y=abs(round(y, 4)))
    return Location(short=stub_short(pack, port), position=position)


def join_sections(pack: Pack, sections: Sequence[Section]) -> GameMap:
    assert pack.static_map is not None
    ids = {at.short: location_id(section.id, at.short) for section in sections for at in section.locations}
    locations = {ids[at.short]: at for section in sections for at in section.locations}
    edges = [(ids[one], ids[other]) for one, other in pack.static_map.paths if one in ids and other in ids]
    return GameMap(pack, locations, sorted_adjacency(locations, edges), sections=list(sections))

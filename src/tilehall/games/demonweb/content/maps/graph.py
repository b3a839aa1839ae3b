"""An assembled map: its locations, and which are adjacent. Hex maps and static maps share this form."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tilehall.content.derived import copier, per_model
from tilehall.core.events import Json
from tilehall.games.demonweb.content.map_models import Bonuses, Hex, Location, Section
from tilehall.games.demonweb.content.pack import Pack
from tilehall.grid.graphs import adjacency_of, parts_of

FORMAT = 1


class LaidPort(NamedTuple):
    """A port of a tile on the map."""

    slot: int
    number: int
    """Its number after the tile's rotation."""
    owner: str
    meets: bool
    """Whether another tile has a port on the same point."""
    stub: str | None
    """The id of the tunnel that was added at this port because it meets nothing."""


class TriadSites(NamedTuple):
    sites: list[str]
    bonuses: Bonuses


def location_id(region: str, short: str) -> str:
    """A location's id on a map. `region` is the id of its tile or section."""
    return f"{region}.{short}"


def region_of(location: str) -> str:
    return location.partition(".")[0]


def sorted_adjacency(locations: Iterable[str], edges: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    return {name: sorted(around) for name, around in adjacency_of(locations, edges).items()}


@per_model
def _location_copier(location: Location, name: str) -> Callable[[], Json]:
    return copier({**location.model_dump(), "name": location.title, "hexId": region_of(name)})


@dataclass(frozen=True)
class GameMap:
    """A map made of `hexes`, or else of the static map's `sections`."""

    pack: Pack = field(repr=False, compare=False)
    locations: dict[str, Location]
    adjacency: dict[str, list[str]]
    gems: list[str] = field(default_factory=list)
    triads: list[TriadSites] = field(default_factory=list)
    links: int = 0
    """The number of pairs of ports that meet."""
    hexes: list[Hex] = field(default_factory=list)
    """These and the pack are all that is needed to rebuild a hex map."""
    ports: list[LaidPort] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)

    @cached_property
    def cut_off(self) -> list[list[str]]:
        """The parts that cannot be reached from the largest."""
        return [sorted(part) for part in parts_of(self.adjacency)[1:]]

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "hexes": [laid.model_dump() for laid in self.hexes],
            "sections": [section.id for section in self.sections],
            "locations": {
                name: _location_copier(location, name)() for name, location in self.locations.items()
            },
            "adjacency": {name: around[:] for name, around in self.adjacency.items()},
            "gems": list(self.gems),
            "links": self.links,
            "triads": [
                {"sites": list(sites), "bonuses": bonuses.model_dump()} for sites, bonuses in self.triads
            ],
            "cutOff": [list(part) for part in self.cut_off],
        }

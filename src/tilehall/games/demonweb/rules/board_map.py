"""What is fixed about the map in one match."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

from pydantic import TypeAdapter

from tilehall.core.events import Json
from tilehall.games.demonweb.content.map_models import Bonus, Bonuses, Location, can_start_on

_UNSAFE = re.compile(r"[\s%]")


class _Laid(Location):
    hex_id: str


_LOCATIONS = TypeAdapter[Sequence[Location]](list[_Laid])


class Triad(NamedTuple):
    sites: int
    bonuses: Bonuses

    def bonus(self, tier: str) -> Bonus:
        paid: Bonus = getattr(self.bonuses, "total_control" if tier == "totalControl" else tier)
        return paid


def each(mask: int) -> Iterator[int]:
    """The locations in a set, in order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(locations: Iterable[int]) -> int:
    mask = 0
    for at in locations:
        mask |= 1 << at
    return mask


def word_for(location: str) -> str:
    """A pack's ids may hold spaces, which part an action's words."""
    return _UNSAFE.sub(lambda found: quote(found[0], safe=""), location)


class Caverns:
    """Made from an assembled map's JSON, so that later changes to map making leave a saved game alone."""

    def __init__(self, assembled: Json) -> None:
        # Sorted, because a tool that rewrites a record may not keep the order of its keys.
        self.ids: list[str] = sorted(assembled["locations"])
        self.numbers = {name: at for at, name in enumerate(self.ids)}
        self.words = [word_for(name) for name in self.ids]
        self.by_word = {word: at for at, word in enumerate(self.words)}
        self.locations = _LOCATIONS.validate_python([assembled["locations"][name] for name in self.ids])
        self.sizes = [location.size for location in self.locations]
        self.nearby = [self.mask([name, *assembled["adjacency"][name]]) for name in self.ids]
        """For each location, itself and its neighbours: where a troop on it gives presence."""
        self.everywhere = (1 << len(self.ids)) - 1
        self.sites = mask_of(at for at, location in enumerate(self.locations) if location.is_site)
        self.starts = mask_of(at for at, location in enumerate(self.locations) if can_start_on(location))
        self.markers = mask_of(at for at, location in enumerate(self.locations) if location.has_marker)
        self.gems = self.mask(assembled["gems"])
        self.triads = [
            Triad(self.mask(triad["sites"]), Bonuses.model_validate(triad["bonuses"]))
            for triad in assembled["triads"]
        ]
        nearest = self._nearest_sites()
        self.titles = [self._title(at, nearest.get(at)) for at in range(len(self.ids))]

    def mask(self, names: Iterable[str]) -> int:
        return mask_of(map(self.numbers.__getitem__, names))

    def named(self, mask: int) -> list[str]:
        return [self.ids[at] for at in each(mask)]

    def around(self, mask: int) -> int:
        """These locations and their neighbours."""
        found, nearby = 0, self.nearby
        while mask:
            lowest = mask & -mask
            found |= nearby[lowest.bit_length() - 1]
            mask ^= lowest
        return found

    def actions(self, verb: str, mask: int, last: str = "") -> list[str]:
        """One for each location. `last` is a further argument, with its space."""
        found, words = [], self.words
        while mask:
            lowest = mask & -mask
            found.append(f"{verb} {words[lowest.bit_length() - 1]}{last}")
            mask ^= lowest
        return found

    def _nearest_sites(self) -> dict[int, int]:
        """For each location that has a way to a site. Of sites that are equally near, it gives the first."""
        nearest, reached = {site: site for site in each(self.sites)}, self.sites
        ring = reached
        while ring := self.around(ring) & ~reached:
            for at in each(ring):
                nearest[at] = min(map(nearest.__getitem__, each(self.nearby[at] & reached)), default=at)
            reached |= ring
        return nearest

    def _title(self, at: int, site: int | None) -> str:
        """Tunnels have no names of their own, so the log places one by its nearest site."""
        if site is None:
            return "a tunnel"
        return ("" if site == at else "a tunnel near ") + self.locations[site].title

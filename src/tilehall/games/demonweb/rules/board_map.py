"""The parts of a match's map that never change, numbered for quick lookup."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import quote

from tilehall.core.events import Json
from tilehall.games.demonweb.content.map_models import Bonus, Bonuses, Location, can_start_on
from tilehall.games.demonweb.rules.masks import bits_of, mask_of, picked

_UNSAFE = re.compile(r"[\s%]")


class Triad(NamedTuple):
    """Three sites, as a mask, and the bonuses for holding them."""

    sites: int
    bonuses: Bonuses

    def bonus(self, tier: str) -> Bonus:
        paid: Bonus = getattr(self.bonuses, "total_control" if tier == "totalControl" else tier)
        return paid


def action_word(location: str) -> str:
    """A location's id as one word of an action. Spaces, which separate words, are percent-encoded."""
    return _UNSAFE.sub(lambda found: quote(found[0], safe=""), location)


class BoardMap:
    """The locations by number, and masks of them.

    It is made from an assembled map's JSON, so later changes to map making do not affect a saved game.
    """

    def __init__(self, assembled: Json, locations: Mapping[str, Location]) -> None:
        """`locations` holds the models of the locations that the JSON has."""
        # Sorted, because a tool that rewrites a record may not keep the order of its keys.
        self.ids: list[str] = sorted(assembled["locations"])
        self.numbers = {name: at for at, name in enumerate(self.ids)}
        self.words = (
            [action_word(name) for name in self.ids] if _UNSAFE.search("".join(self.ids)) else self.ids
        )
        self.by_word = {word: at for at, word in enumerate(self.words)}
        self.locations = [locations[name] for name in self.ids]
        self.sizes = [location.size for location in self.locations]
        self.nearby = [self.mask(assembled["adjacency"][name]) | 1 << at for name, at in self.numbers.items()]
        """For each location, itself and its neighbours. A troop on it gives presence in all of these."""
        self.everywhere = (1 << len(self.ids)) - 1
        sites = {at: location for at, location in enumerate(self.locations) if location.is_site}
        self.sites = mask_of(sites)
        self.starts = mask_of(at for at, site in sites.items() if can_start_on(site))
        self.markers = mask_of(at for at, site in sites.items() if site.has_marker)
        self.gems = self.mask(assembled["gems"])
        self.triads = [
            Triad(self.mask(triad["sites"]), Bonuses.model_validate(triad["bonuses"]))
            for triad in assembled["triads"]
        ]
        self._last_actions: dict[tuple[str, str], tuple[int, list[str]]] = {}
        self.titles = self._titles()
        """Each location's name in the log. A tunnel has none, so it is named by its nearest site."""

    def mask(self, names: Iterable[str]) -> int:
        """The mask of the locations with these ids."""
        mask = 0
        for name in names:
            mask |= 1 << self.numbers[name]
        return mask

    def ids_of(self, mask: int) -> list[str]:
        return list(picked(self.ids, mask)) if mask else []

    def with_neighbours(self, mask: int) -> int:
        """The mask of these locations and their neighbours."""
        found, nearby = 0, self.nearby
        while mask:
            lowest = mask & -mask
            found |= nearby[lowest.bit_length() - 1]
            mask ^= lowest
        return found

    def actions(self, verb: str, mask: int, last: str = "") -> list[str]:
        """The action "VERB LOCATION" for each location. `last` is appended, and starts with a space."""
        # Most actions leave the targets as they were, so the last answer of each kind is kept.
        known = self._last_actions.get((verb, last))
        if known is None or known[0] != mask:
            found = [f"{verb} {word}{last}" for word in picked(self.words, mask)]
            known = self._last_actions[verb, last] = mask, found
        return known[1][:]

    def _nearest_sites(self) -> dict[int, int]:
        """The nearest site to each location that can reach one. A tie goes to the lowest number."""
        nearest, reached = {site: site for site in bits_of(self.sites)}, self.sites
        ring = reached
        while ring := self.with_neighbours(ring) & ~reached:
            for at in bits_of(ring):
                nearest[at] = min(map(nearest.__getitem__, bits_of(self.nearby[at] & reached)), default=at)
            reached |= ring
        return nearest

    def _titles(self) -> list[str]:
        titles = ["a tunnel"] * len(self.ids)
        for at, site in self._nearest_sites().items():
            titles[at] = ("" if site == at else "a tunnel near ") + self.locations[site].title
        return titles

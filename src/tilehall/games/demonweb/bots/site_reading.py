"""Reads every site of a board at once, for the `expert` bot's network."""

from collections.abc import Iterator
from struct import Struct

from tilehall.core.cache import Cache
from tilehall.games.demonweb.bots.map_features import FARTHEST
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.constants import ASSASSINATE_COST, COLOURS
from tilehall.games.demonweb.rules.masks import bits_of


class SiteReader:
    """It caches each step, because the boards of one search differ in only a few pieces."""

    def __init__(self, board_map: BoardMap) -> None:
        self._mask, self._sites = board_map.sites, list(bits_of(board_map.sites))
        codes = ("s" if self._mask >> at & 1 else "x" for at in range(len(board_map.ids)))
        self._troops = Struct("".join(f"{len(COLOURS)}{code}" for code in codes))
        self._neighbours = Cache(board_map.with_neighbours)
        self._distances = Cache(self._distances_from_rings)
        self._spies = Cache(self._spies_by_site)

    def sites(self, board: Board, seat: int, rival: int) -> Iterator[tuple[int, bytes, int, int, int]]:
        """The fields of a `Site`, for each site."""
        return zip(
            self._sites,
            self._troops.unpack(board.troop_table()),
            self._spies[tuple(board.spies)],
            self._distances[self._rings(board, seat)],
            self._distances[self._rings(board, rival)],
            strict=True,
        )

    def _rings(self, board: Board, seat: int) -> tuple[int, ...]:
        """For each amount of power, the sites that the seat could reach with it."""
        free, rings = board.free, [board.presence(seat)]
        for power in range(FARTHEST):
            # Passing a free location takes a deploy, and passing a full one takes a kill as well.
            cleared = rings[power - ASSASSINATE_COST] if power >= ASSASSINATE_COST else 0
            rings.append(rings[power] | self._neighbours[rings[power] & free | cleared])
        return tuple([ring & self._mask for ring in rings])

    def _distances_from_rings(self, rings: tuple[int, ...]) -> list[int]:
        distances = dict.fromkeys(self._sites, len(rings))
        for power, (ring, inner) in enumerate(zip(rings, (0, *rings), strict=False)):
            distances.update(dict.fromkeys(bits_of(ring & ~inner), power))
        return list(distances.values())

    def _spies_by_site(self, spies: tuple[int, ...]) -> list[int]:
        seats = dict.fromkeys(self._sites, 0)
        for seat, sites in enumerate(spies):
            for at in bits_of(sites):
                seats[at] |= 1 << seat
        return list(seats.values())

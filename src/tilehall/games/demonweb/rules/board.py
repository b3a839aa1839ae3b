"""The pieces on the map, and the presence and control that follow from them."""

from collections.abc import Hashable

from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.constants import COLOURS, MOST_PLAYERS, NEUTRAL, NOBODY

_STRIDE = len(COLOURS)


class Board:
    """The troops, spies and gems on the map. Sets of locations are masks."""

    __slots__ = (
        "_troop_presence",
        "_troops",
        "controls",
        "filled",
        "free",
        "gems",
        "map",
        "occupied",
        "spies",
    )

    def __init__(self, board_map: BoardMap) -> None:
        """Makes an empty board."""
        self.map = board_map
        self._troops = bytearray(_STRIDE * len(board_map.ids))
        self.occupied = [0] * _STRIDE
        """For each colour, the locations where it has a troop."""
        self._troop_presence = [0] * MOST_PLAYERS
        self.spies = [0] * MOST_PLAYERS
        self.controls = [0] * MOST_PLAYERS
        """For each seat, the sites where it has more troops than any other colour."""
        self.filled = [0] * MOST_PLAYERS
        """For each seat, the sites where its troops take every space."""
        self.free = board_map.everywhere
        """The locations that have an empty troop space."""
        self.gems = 0

    def copy(self) -> "Board":
        copied = object.__new__(Board)
        copied.map, copied.free, copied.gems = self.map, self.free, self.gems
        copied._troops, copied.occupied, copied._troop_presence = (
            self._troops[:],
            self.occupied[:],
            self._troop_presence[:],
        )
        copied.spies, copied.controls, copied.filled = self.spies[:], self.controls[:], self.filled[:]
        return copied

    def key(self) -> Hashable:
        """A value that is equal for boards with the same pieces."""
        return bytes(self._troops), self.gems, *self.spies

    def troops(self, at: int) -> bytearray:
        """The number of troops of each colour on a location."""
        return self._troops[at * _STRIDE : (at + 1) * _STRIDE]

    def troop_table(self) -> bytes:
        """`troops` for every location, joined."""
        return bytes(self._troops)

    def troop_count(self) -> int:
        return sum(self._troops)

    def add(self, at: int, colour: int, count: int = 1) -> None:
        """Adds troops, and updates presence and control."""
        self._troops[at * _STRIDE + colour] += count
        self.occupied[colour] |= 1 << at
        if colour != NEUTRAL:
            self._troop_presence[colour] |= self.map.nearby[at]
        self._update_location(at)

    def remove(self, at: int, colour: int) -> None:
        """Removes one troop, and updates presence and control."""
        self._troops[at * _STRIDE + colour] -= 1
        if not self._troops[at * _STRIDE + colour]:
            self.occupied[colour] ^= 1 << at
            if colour != NEUTRAL:
                self._troop_presence[colour] = self.map.with_neighbours(self.occupied[colour])
        self._update_location(at)

    def _update_location(self, at: int) -> None:
        bit, size, first = 1 << at, self.map.sizes[at], at * _STRIDE
        troops = self._troops[first : first + _STRIDE]
        self.free = self.free | bit if sum(troops) < size else self.free & ~bit
        if not bit & self.map.sites:
            return
        if (before := self.controller(at)) != NOBODY:
            self.controls[before] ^= bit
            self.filled[before] &= ~bit
        most = max(troops)
        if troops.count(most) == 1 and (leader := troops.index(most)) != NEUTRAL:
            self.controls[leader] |= bit
            if most == size:
                self.filled[leader] |= bit

    def controller(self, at: int) -> int:
        """The seat that controls a location, or NOBODY."""
        if (bit := 1 << at) & self.map.sites:
            for seat, sites in enumerate(self.controls):
                if sites & bit:
                    return seat
        return NOBODY

    def presence(self, seat: int) -> int:
        """The locations where the seat has a spy, a troop or a neighbouring troop."""
        return self._troop_presence[seat] | self.spies[seat]

    def deployable(self, seat: int) -> int:
        """The free locations within the seat's presence, or all free ones if it has no troop on the map."""
        return self.free & self.presence(seat) if self.occupied[seat] else self.free

    def total_control(self, seat: int) -> int:
        """The sites that the seat fills and where no other seat has a spy."""
        sites = self.filled[seat]
        for other, spies in enumerate(self.spies):
            if other != seat:
                sites &= ~spies
        return sites

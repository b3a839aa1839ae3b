"""The pieces on the map, and the presence and control that follow from them."""

from collections.abc import Hashable

from tilehall.games.demonweb.rules.board_map import Caverns
from tilehall.games.demonweb.rules.constants import COLOURS, MOST_PLAYERS, NEUTRAL, NOBODY

_STRIDE = len(COLOURS)


class Board:
    __slots__ = ("_reach", "_troops", "caverns", "controls", "fills", "free", "gems", "held", "spies")

    def __init__(self, caverns: Caverns) -> None:
        """An empty one."""
        self.caverns = caverns
        self._troops = bytearray(_STRIDE * len(caverns.ids))
        self.held = [0] * _STRIDE
        """For each colour, where it has a troop."""
        self._reach = [0] * MOST_PLAYERS
        self.spies = [0] * MOST_PLAYERS
        self.controls = [0] * MOST_PLAYERS
        self.fills = [0] * MOST_PLAYERS
        """For each seat, the sites where it has every space."""
        self.free = caverns.everywhere
        self.gems = 0

    def copy(self) -> "Board":
        twin = object.__new__(Board)
        twin.caverns, twin.free, twin.gems = self.caverns, self.free, self.gems
        twin._troops, twin.held, twin._reach = self._troops[:], self.held[:], self._reach[:]
        twin.spies, twin.controls, twin.fills = self.spies[:], self.controls[:], self.fills[:]
        return twin

    def key(self) -> Hashable:
        """Equal for boards with the same pieces."""
        return bytes(self._troops), self.gems, *self.spies

    def troops(self, at: int) -> bytearray:
        """How many of each colour."""
        return self._troops[at * _STRIDE : (at + 1) * _STRIDE]

    def troop_count(self) -> int:
        return sum(self._troops)

    def add(self, at: int, colour: int, count: int = 1) -> None:
        self._troops[at * _STRIDE + colour] += count
        self.held[colour] |= 1 << at
        if colour != NEUTRAL:
            self._reach[colour] |= self.caverns.nearby[at]
        self._recount(at)

    def remove(self, at: int, colour: int) -> None:
        self._troops[at * _STRIDE + colour] -= 1
        if not self._troops[at * _STRIDE + colour]:
            self.held[colour] ^= 1 << at
            if colour != NEUTRAL:
                self._reach[colour] = self.caverns.around(self.held[colour])
        self._recount(at)

    def _recount(self, at: int) -> None:
        bit, troops, size = 1 << at, self.troops(at), self.caverns.sizes[at]
        self.free = self.free | bit if sum(troops) < size else self.free & ~bit
        if not bit & self.caverns.sites:
            return
        if (before := self.controller(at)) != NOBODY:
            self.controls[before] ^= bit
            self.fills[before] &= ~bit
        most = max(troops)
        if troops.count(most) == 1 and (leader := troops.index(most)) != NEUTRAL:
            self.controls[leader] |= bit
            if most == size:
                self.fills[leader] |= bit

    def controller(self, at: int) -> int:
        for seat, sites in enumerate(self.controls):
            if sites >> at & 1:
                return seat
        return NOBODY

    def presence(self, seat: int) -> int:
        return self._reach[seat] | self.spies[seat]

    def deployable(self, seat: int) -> int:
        return self.free & self.presence(seat) if self.held[seat] else self.free

    def total_control(self, seat: int) -> int:
        sites = self.fills[seat]
        for other, spies in enumerate(self.spies):
            if other != seat:
                sites &= ~spies
        return sites

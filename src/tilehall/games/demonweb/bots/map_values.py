"""What a beginner makes of the map: rough worths, in VP, of changing one piece."""

from functools import cached_property

from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.board_map import each
from tilehall.games.demonweb.rules.constants import NEUTRAL, TOTAL_CONTROL_VP

# A marker is taken to pay for this many more turns.
_TURNS = 3
_FARTHEST = 6


class Ground:
    def __init__(self, board: Board, seat: int) -> None:
        self.board = board
        self.caverns = board.caverns
        self.seat = seat

    def _prize(self, at: int) -> float:
        site = self.caverns.locations[at]
        return site.points + _TURNS * (site.control.influence + site.control.points)

    def _standing(self, at: int, troops: bytearray, seat: int) -> float:
        """What the site is worth to a seat, with part marks for being near to control."""
        own, site = troops[seat], self.caverns.locations[at]
        if not own or not site.is_site:
            return 0
        behind = max(count for colour, count in enumerate(troops) if colour != seat) - own
        if behind >= 0:
            return self._prize(at) * 0.5 / (1 + behind)
        whole = TOTAL_CONTROL_VP + _TURNS * site.total_control.points
        return self._prize(at) + whole / (1 + 1.5 * (site.size - own))

    def change(self, at: int, add: int | None = None, remove: int | None = None) -> float:
        """Of adding a troop of one colour and removing one of another."""
        before, after = self.board.troops(at), self.board.troops(at)
        if add is not None:
            after[add] += 1
        if remove is not None:
            after[remove] -= 1
        gains = [
            self._standing(at, after, seat) - self._standing(at, before, seat) for seat in range(NEUTRAL)
        ]
        own = gains.pop(self.seat)
        return own - 0.6 * sum(gains)

    @cached_property
    def _pull(self) -> dict[int, float]:
        """For each location, how well it leads to another site that is not yet in reach."""
        pull: dict[int, float] = {}
        nearby = [list(each(mask)) for mask in self.caverns.nearby]
        # For each location, the two best sites within so many steps. The best may be the location itself.
        best: list[list[tuple[float, int]]] = [[] for _ in nearby]
        for site in each(self.caverns.sites & ~self.caverns.around(self.board.held[self.seat])):
            best[site] = [(self._prize(site) / (1 + max(self.board.troops(site)) * 0.7), site)]
        for steps in range(1, _FARTHEST):
            best = [sorted({found for at in around for found in best[at]})[-2:] for around in nearby]
            for at, sites in enumerate(best):
                for worth, site in sites:
                    if site != at:
                        pull[at] = max(pull.get(at, 0), worth * 0.55**steps)
        return pull

    def _opening(self, at: int) -> float:
        if self.board.held[self.seat] >> at & 1:
            return 0
        return self._pull.get(at, 0) + 1.2 * (self.board.gems >> at & 1)

    def deploy(self, at: int) -> float:
        return 0.1 + self.change(at, add=self.seat) + self._opening(at)

    def kill(self, at: int, colour: int) -> float:
        blocks = 0.5 * self._opening(at) if not self.board.free >> at & 1 else 0
        return 1 + self.change(at, remove=colour) + blocks

    def supplant(self, at: int, colour: int) -> float:
        return 1 + self.change(at, add=self.seat, remove=colour) + self._opening(at)

    @cached_property
    def _crowded(self) -> int:
        rivals = 0
        for held in self.board.held[:NEUTRAL]:
            rivals |= held
        return self.caverns.around(self.caverns.around(self.caverns.around(rivals)))

    def start(self, at: int) -> float:
        return self.deploy(at) - 3 * (self._crowded >> at & 1)

    def spy(self, at: int) -> float:
        """A spy spoils total control, and gives presence."""
        spoils = any(self.board.total_control(seat) >> at & 1 for seat in range(NEUTRAL) if seat != self.seat)
        far = not self.board.presence(self.seat) >> at & 1
        room = self.board.free >> at & 1
        return spoils * (2 + 0.3 * self._prize(at)) + far * self._prize(at) * (0.1 + 0.15 * room)

    def unspy(self, at: int) -> float:
        """Of sending another player's spy home."""
        spoilt = self.board.fills[self.seat] >> at & 1
        return 0.5 + spoilt * (TOTAL_CONTROL_VP + _TURNS * self.caverns.locations[at].total_control.points)

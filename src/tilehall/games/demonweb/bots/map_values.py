"""The `easy` bot's rough values, in VP, for changing one piece on the map."""

from functools import cached_property

from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import NEUTRAL, TOTAL_CONTROL_VP
from tilehall.games.demonweb.rules.masks import bits_of

# A marker is assumed to pay for this many more turns.
_TURNS = 3
_FARTHEST = 6


class MapValues:
    """The values of map actions for one seat on one board."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board = board
        self.map = board.map
        self.seat = seat

    def _site_value(self, at: int) -> float:
        site = self.map.locations[at]
        return site.points + _TURNS * (site.control.influence + site.control.points)

    def _value_to_seat(self, at: int, troops: bytearray, seat: int) -> float:
        """The site's value to a seat, with a share of it for being close to control."""
        own, site = troops[seat], self.map.locations[at]
        if not own or not site.is_site:
            return 0
        behind = max(count for colour, count in enumerate(troops) if colour != seat) - own
        if behind >= 0:
            return self._site_value(at) * 0.5 / (1 + behind)
        whole = TOTAL_CONTROL_VP + _TURNS * site.total_control.points
        return self._site_value(at) + whole / (1 + 1.5 * (site.size - own))

    def change(self, at: int, add: int | None = None, remove: int | None = None) -> float:
        """The value of adding a troop of the colour `add`, and removing one of the colour `remove`."""
        before, after = self.board.troops(at), self.board.troops(at)
        if add is not None:
            after[add] += 1
        if remove is not None:
            after[remove] -= 1
        gains = [
            self._value_to_seat(at, after, seat) - self._value_to_seat(at, before, seat)
            for seat in range(NEUTRAL)
        ]
        own = gains.pop(self.seat)
        return own - 0.6 * sum(gains)

    @cached_property
    def _route_values(self) -> dict[int, float]:
        """For each location, its value as a step towards a site that is not yet within reach."""
        values: dict[int, float] = {}
        nearby = [list(bits_of(mask)) for mask in self.map.nearby]
        # For each location, the two best sites within so many steps. The best may be the location itself.
        best: list[list[tuple[float, int]]] = [[] for _ in nearby]
        for site in bits_of(self.map.sites & ~self.map.with_neighbours(self.board.occupied[self.seat])):
            best[site] = [(self._site_value(site) / (1 + max(self.board.troops(site)) * 0.7), site)]
        for steps in range(1, _FARTHEST):
            best = [sorted({found for at in around for found in best[at]})[-2:] for around in nearby]
            for at, sites in enumerate(best):
                for worth, site in sites:
                    if site != at:
                        values[at] = max(values.get(at, 0), worth * 0.55**steps)
        return values

    def _value_of_entering(self, at: int) -> float:
        if self.board.occupied[self.seat] >> at & 1:
            return 0
        return self._route_values.get(at, 0) + 1.2 * (self.board.gems >> at & 1)

    def deploy(self, at: int) -> float:
        return 0.1 + self.change(at, add=self.seat) + self._value_of_entering(at)

    def kill(self, at: int, colour: int) -> float:
        blocks = 0.5 * self._value_of_entering(at) if not self.board.free >> at & 1 else 0
        return 1 + self.change(at, remove=colour) + blocks

    def supplant(self, at: int, colour: int) -> float:
        return 1 + self.change(at, add=self.seat, remove=colour) + self._value_of_entering(at)

    @cached_property
    def _near_opponents(self) -> int:
        opponents = 0
        for held in self.board.occupied[:NEUTRAL]:
            opponents |= held
        return self.map.with_neighbours(self.map.with_neighbours(self.map.with_neighbours(opponents)))

    def start(self, at: int) -> float:
        return self.deploy(at) - 3 * (self._near_opponents >> at & 1)

    def spy(self, at: int) -> float:
        """The value of placing a spy, which ends an opponent's total control and gives presence."""
        spoils = any(self.board.total_control(seat) >> at & 1 for seat in range(NEUTRAL) if seat != self.seat)
        far = not self.board.presence(self.seat) >> at & 1
        room = self.board.free >> at & 1
        return spoils * (2 + 0.3 * self._site_value(at)) + far * self._site_value(at) * (0.1 + 0.15 * room)

    def return_spy(self, at: int) -> float:
        """The value of sending an opponent's spy home."""
        spoilt = self.board.filled[self.seat] >> at & 1
        return 0.5 + spoilt * (TOTAL_CONTROL_VP + _TURNS * self.map.locations[at].total_control.points)

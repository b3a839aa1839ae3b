"""Where a unit can go and what it can hit, on squares or hexes with terrain."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from heapq import heappop, heappush
from math import inf

from tilehall.grid import axial, square
from tilehall.grid.square import Cell

Costs = Mapping[Cell, float | None] | Callable[[Cell], float | None]

_DIAGONALS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
# Costs are compared to this many decimals, so that ten steps of 0.1 fit a budget of 1.
_DECIMALS = 5


class Reach(dict[Cell, tuple[Cell, ...]]):
    """The cheapest path to each cell that can be reached. Every path begins with the start."""

    def __init__(self) -> None:
        super().__init__()
        self.costs: dict[Cell, float] = {}
        """What the path to each cell costs."""


def reachable(
    start: Cell,
    budget: float,
    *,
    costs: Costs | None = None,
    blocked: Iterable[Cell] | None = None,
    board: tuple[int, int] | None = None,
    hexes: bool = False,
    diagonals: bool = False,
    diagonal_factor: float = 1,
) -> Reach:
    """Finds the cells whose path from `start` costs no more than the budget.

    `costs` gives the cost of entering a cell, which is 1 if a mapping lacks the cell. None blocks the cell.
    A diagonal step costs `diagonal_factor` times as much, and cannot cut the corner of a blocked cell.
    """
    if not budget >= 0 or (budget == inf and board is None):
        raise ValueError(f"the budget should be 0 or more, and finite unless there is a board, not {budget}")
    if not diagonal_factor > 0:
        raise ValueError(f"diagonal_factor should be more than 0, not {diagonal_factor}")
    steps, terrain = _steps(hexes, diagonals), _Terrain(costs, () if blocked is None else blocked, board)
    start, reach = (int(start[0]), int(start[1])), Reach()
    limit = round(budget, _DECIMALS)
    # Of two paths that cost the same, the one with fewer diagonals and then fewer turns looks straighter.
    waiting: list[tuple[float, int, int, Cell, Cell, Cell, float]] = [(0, 0, 0, start, start, (0, 0), 0)]
    while waiting:
        rounded, slants, turns, cell, previous, heading, spent = heappop(waiting)
        if cell in reach:
            continue
        reach[cell], reach.costs[cell] = (*reach.get(previous, ()), cell), rounded
        for step in steps:
            onto = x, y = cell[0] + step[0], cell[1] + step[1]
            if onto in reach or (cost := terrain[onto]) == inf:
                continue
            slanted = diagonals and all(step)
            if slanted and inf in (terrain[x, cell[1]], terrain[cell[0], y]):
                continue
            total = spent + cost * (diagonal_factor if slanted else 1)
            if (rounded := round(total, _DECIMALS)) <= limit:
                heappush(
                    waiting, (rounded, slants + slanted, turns + (step != heading), onto, cell, step, total)
                )
    return reach


def within(
    cells: Iterable[Cell],
    distance: int = 1,
    *,
    board: tuple[int, int] | None = None,
    hexes: bool = False,
    diagonals: bool = False,
) -> set[Cell]:
    """The cells that are at most that many steps from any of these, whatever lies between."""
    steps = _steps(hexes, diagonals)
    found = edge = {(int(x), int(y)) for x, y in cells}
    for _ in range(distance):
        edge = set(_neighbours(edge, steps)) - found
        found |= edge
    return {cell for cell in found if _is_on(board, cell)}


def _neighbours(cells: Iterable[Cell], steps: tuple[Cell, ...]) -> Iterator[Cell]:
    return ((x + across, y + up) for x, y in cells for across, up in steps)


def _steps(hexes: bool, diagonals: bool) -> tuple[Cell, ...]:
    if hexes and diagonals:
        raise ValueError("hexes have no diagonals")
    return axial.STEPS if hexes else (*square.STEPS, *_DIAGONALS) if diagonals else square.STEPS


def _is_on(board: tuple[int, int] | None, cell: Cell) -> bool:
    return board is None or (0 <= cell[0] < board[0] and 0 <= cell[1] < board[1])


class _Terrain(dict[Cell, float]):
    """The cost of entering each cell, which is infinite if it is closed. It asks about a cell only once."""

    def __init__(self, costs: Costs | None, blocked: Iterable[Cell], board: tuple[int, int] | None) -> None:
        super().__init__()
        self._cost_of = costs if callable(costs) else lambda cell: (costs or {}).get(cell, 1)
        # A set may be a whole map's walls, so it is not copied.
        self._blocked = blocked if isinstance(blocked, Set | Mapping) else {(x, y) for x, y in blocked}
        self._board = board

    def __missing__(self, cell: Cell) -> float:
        is_open = _is_on(self._board, cell) and cell not in self._blocked
        cost = self._cost_of(cell) if is_open else None
        if cost is not None and not cost > 0:
            raise ValueError(f"the cost of {cell} should be more than 0, or None to block it, not {cost}")
        return self.setdefault(cell, inf if cost is None else float(cost))

"""Solves positions from their tiles alone, without knowing how they were scrambled.

`search` directs the work. `beam` or `insertion` brings most tiles home, after `transport` on a large board.
`endgame` places the rest, and `bounds` and `exhaustive` show how short a solution could be.
"""

from collections.abc import Callable

from tilehall.core.events import Json
from tilehall.games.unscramble.rules.codes import read_code
from tilehall.games.unscramble.rules.formats import read_position
from tilehall.games.unscramble.rules.settings import SOLVER_SECONDS
from tilehall.games.unscramble.rules.solvability import Unsolvable
from tilehall.games.unscramble.solver.search import NoSolution, Solution, solve_position

__all__ = ["NoSolution", "Solution", "Unsolvable", "solve"]


def solve(
    position: Json | str,
    seconds: float = SOLVER_SECONDS,
    *,
    steady: bool = False,
    progress: Callable[[float], None] | None = None,
) -> Solution:
    """Solves a position file's data, a match's view, or a link's code.

    `steady` counts work instead of time, which gives the same answer each time. `progress` is called with the
    share of the time that has gone. Raises Unsolvable or NoSolution.
    """
    given = read_code(position) if isinstance(position, str) else read_position(position)
    return solve_position(given, seconds, steady=steady, progress=progress)

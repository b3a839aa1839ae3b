"""Par and hints."""

from collections.abc import Iterator

from tilehall.core.coach import Coach, Route
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.games.unscramble.formats import read_code, write_code
from tilehall.games.unscramble.operators import Move
from tilehall.games.unscramble.position import Position
from tilehall.games.unscramble.scramble import scramble_moves
from tilehall.games.unscramble.settings import HINT_SECONDS, par_seconds
from tilehall.games.unscramble.solvability import Unsolvable
from tilehall.games.unscramble.solver.search import NoSolution, solve_position


class PuzzleCoach(Coach):
    def par(self, match: Match) -> Route:
        start = read_code(match.start.snapshot()["position"])
        return _solved_afresh(start, par_seconds(len(start.board)))

    def hint(self, match: Match, earlier: list[Route]) -> Route:
        here = read_code(match.snapshot()["position"])
        played = [here.moves.parse(step.action) for step in match.steps]
        ways = list(_ways_by(here, played, earlier))
        # A player who is on a route is kept to it, even if a step back would join a shorter one.
        if staying := [way for detour, way in ways if not detour]:
            return {
                "start": write_code(here),
                "actions": [str(move) for move in min(staying, key=len)],
                "lowerBound": 0,
            }
        route = _solved_afresh(here, HINT_SECONDS, min((way for _, way in ways), key=len, default=None))
        if route["actions"] is None and (scramble := _scramble_of(match, here)) is not None:
            return _solved_afresh(here, 0, _undoing(scramble + played))
        return route


def _solved_afresh(position: Position, seconds: float, known: list[Move] | None = None) -> Route:
    try:
        actions, bound = solve_position(position, seconds, steady=True, known=known)
    except (NoSolution, Unsolvable):
        return {"start": write_code(position), "actions": None, "lowerBound": 0}
    return {"start": write_code(position), "actions": actions, "lowerBound": bound}


def _undoing(moves: list[Move]) -> list[Move]:
    return [move.inverse() for move in reversed(moves)]


def _trail(start: Position, moves: list[Move]) -> Iterator[int]:
    """A number for each position on the way, the first included."""
    position = start.copy()
    yield hash((*position.homes, *position.rotations))
    for move in moves:
        position.turn(move)
        yield hash((*position.homes, *position.rotations))


def _ways_by(here: Position, played: list[Move], routes: list[Route]) -> Iterator[tuple[int, list[Move]]]:
    """For each route, how many moves must be taken back to be on it, and the whole way on by it."""
    back = _undoing(played)
    for route in routes:
        if route["actions"] is not None:
            moves = list(map(here.moves.parse, route["actions"]))
            along = {place: count for count, place in enumerate(_trail(read_code(route["start"]), moves))}
            for detour, place in enumerate(_trail(here, back)):
                if place in along:
                    yield detour, back[:detour] + moves[along[place] :]
                    break


def _scramble_of(match: Match, here: Position) -> list[Move] | None:
    """The moves that mixed the puzzle up, if it was made that way."""
    if not isinstance(count := match.setup.options["scramble"], int):
        return None
    position = Position.solved(here.board, here.operators)
    moves = scramble_moves(position, count, Rng(match.seed))
    for move in moves:
        position.turn(move)
    return moves if write_code(position) == match.start.snapshot()["position"] else None

"""Par and hints."""

from collections.abc import Iterator

from tilehall.core.coach import Coach, Route
from tilehall.core.match import Match
from tilehall.games.unscramble.rules.formats import read_code, write_code
from tilehall.games.unscramble.rules.operators import Move
from tilehall.games.unscramble.rules.origin import Origin, read_origin
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.settings import HINT_SECONDS, par_seconds
from tilehall.games.unscramble.rules.solvability import Unsolvable
from tilehall.games.unscramble.rules.stored import read_setup


class PuzzleCoach(Coach):
    def par(self, match: Match) -> Route:
        start = read_code(match.start.snapshot()["position"])
        return _solved_afresh(start, par_seconds(len(start.board)), _way_back(match, []))

    def origin(self, match: Match) -> str | None:
        origin = _origin_of(match)
        return None if origin is None else str(origin)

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
        known = [way for _, way in ways]
        if (back := _way_back(match, played)) is not None:
            known.append(back)
        return _solved_afresh(here, HINT_SECONDS, min(known, key=len, default=None))


def _solved_afresh(position: Position, seconds: float, known: list[Move] | None = None) -> Route:
    # Only solving needs numpy, which is slow to import.
    from tilehall.games.unscramble.solver.search import NoSolution, solve_position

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


def _origin_of(match: Match) -> Origin | None:
    options = read_setup(match.setup).options
    if isinstance(options.scramble, int):
        return Origin(options.scramble, match.seed)
    return read_origin(options.origin) if options.origin else None


def _way_back(match: Match, played: list[Move]) -> list[Move] | None:
    """The moves that take back those played and then the scramble, if the puzzle was made by one."""
    start = read_code(match.start.snapshot()["position"])
    if match.setup.options["scramble"] == "lesson":
        return _undoing(played) + [start.moves.parse(action) for action in match.setup.content["lesson"]]
    origin = _origin_of(match)
    scramble = None if origin is None else origin.scramble_to(start)
    return None if scramble is None else _undoing(scramble + played)

"""Makes puzzles out of the positions of bots' games."""

from collections.abc import Iterator

from scripts.mining.checks import bot_wins, shorter_solution, why_too_easy
from scripts.mining.lines import best_line, obvious_line, shortened, wins
from scripts.mining.positions import duel_from, positions_of_game
from scripts.mining.stripping import stripped
from tilehall.core.events import Json

_WIDTH, _FINAL_WIDTH = 20, 120
_FULL_HEALTH, _LEAST_HEALTH = 25, 4
# The obvious line must fall short by at least this much.
_MARGIN = 2


def puzzles_of_game(seed: int, faction: str) -> Iterator[Json]:
    for position in positions_of_game(seed, faction):
        if puzzle := _puzzle_from(position):
            yield {"seed": seed, "faction": faction, **puzzle}


def _puzzle_from(position: Json) -> Json | None:
    """East's general gets as much health as the best line takes, so that no lesser line wins."""
    general = next(unit for unit in position["units"] if unit.get("seat"))
    general["health"] = _FULL_HEALTH
    best = best_line(duel := duel_from(position), _WIDTH)
    general["health"] = _FULL_HEALTH - best.health
    if general["health"] < _LEAST_HEALTH or obvious_line(duel).health < best.health + _MARGIN:
        return None
    if not wins(duel := duel_from(position), best.actions):
        return None
    position = stripped(position, solution := shortened(duel, best.actions))
    if shorter := shorter_solution(position, solution, _FINAL_WIDTH):
        position = stripped(position, solution := shorter)
    if why_too_easy(position):
        return None
    solvers = [level for level in ("normal", "hard", "expert") if bot_wins(position, level)]
    return {"solvedBy": solvers, "position": position, "solution": solution}

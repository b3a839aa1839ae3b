"""The installed games and tools, found through the `tilehall.games` and `tilehall.tools` entry points."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Game

_GROUP = "tilehall.games"
_TOOLS = "tilehall.tools"


@cache
def game_names() -> tuple[str, ...]:
    return tuple(sorted(entry_points(group=_GROUP).names))


@cache
def find_game(name: str) -> Game:
    for point in entry_points(group=_GROUP, name=name):
        game: Game = point.load()()
        return game
    raise BadInput(f"there is no game {name!r}; choose from {', '.join(game_names())}")


@cache
def tool_names() -> frozenset[str]:
    return frozenset(entry_points(group=_TOOLS).names)


@cache
def find_tool(name: str) -> Callable[[Json], object]:
    """A function from a request's JSON to its reply, which raises BadInput to refuse."""
    tool: Callable[[Json], object] = entry_points(group=_TOOLS)[name].load()
    return tool

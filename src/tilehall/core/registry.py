"""The installed games, found through the `tilehall.games` entry point."""

from functools import cache
from importlib.metadata import entry_points

from tilehall.core.errors import BadInput
from tilehall.core.game import Game

_GROUP = "tilehall.games"


def game_names() -> list[str]:
    return sorted(entry_points(group=_GROUP).names)


@cache
def find_game(name: str) -> Game:
    for point in entry_points(group=_GROUP, name=name):
        game: Game = point.load()()
        return game
    raise BadInput(f"there is no game {name!r}; choose from {', '.join(game_names())}")

"""Choosing among a game's levels of bot."""

from tilehall.core.errors import BadInput
from tilehall.core.game import Game
from tilehall.core.quoting import quote, suggest


def usual_level(game: Game) -> str:
    """The level that stands in for a person, unless the players ask for another."""
    levels = list(game.bots())
    return "normal" if "normal" in levels else levels[-1] if levels else "random"


def check_level(game: Game, level: str, place: str) -> None:
    """Raises BadInput, starting with `place`, if the game has no such level."""
    if level not in (levels := game.bots()):
        advice = f"; {suggest(level, levels)}" if levels else ""
        raise BadInput(f"{place}: {game.title} has no bot {quote(level)}{advice}")


def levels_down_from(game: Game, level: str) -> list[str]:
    """The level and then each weaker one. The last is `random`, which can play any game."""
    levels = list(game.bots())
    weaker = levels[: levels.index(level)] if level in levels else []
    return list(dict.fromkeys([level, *reversed(weaker), "random"]))

"""Tile-board games, playable from a script or in a browser."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tilehall.api import load, new
    from tilehall.core.bots import Bot
    from tilehall.core.errors import BadInput, IllegalAction, MalformedAction, TilehallError
    from tilehall.core.game import Outcome
    from tilehall.core.match import Match
    from tilehall.core.suggestions import Suggestion

__all__ = [
    "BadInput",
    "Bot",
    "IllegalAction",
    "MalformedAction",
    "Match",
    "Outcome",
    "Suggestion",
    "TilehallError",
    "load",
    "new",
]

_HOMES = {
    "api": ("load", "new"),
    "core.bots": ("Bot",),
    "core.errors": ("BadInput", "IllegalAction", "MalformedAction", "TilehallError"),
    "core.game": ("Outcome",),
    "core.match": ("Match",),
    "core.suggestions": ("Suggestion",),
}

if not TYPE_CHECKING:
    # Importing these on first use takes a fifth off `tilehall --help`.
    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            module = import_module(f"tilehall.{home}")
            globals().update({each: getattr(module, each) for each in names})
        if name not in globals():
            raise AttributeError(f"module 'tilehall' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

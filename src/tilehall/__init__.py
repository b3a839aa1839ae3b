"""Tile-board games, playable from a script or in a browser."""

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

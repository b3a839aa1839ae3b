"""Reads an entry of `--bots`: a game's level, or the place of a user's class."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from tilehall.arena.parameters import Parameters, split_parameters
from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause
from tilehall.core.game import Game
from tilehall.core.quoting import quote, suggest


@dataclass(frozen=True, slots=True)
class BotSource:
    """Where a user's class is."""

    folder: Path
    """This folder is searched before the rest of Python's path."""
    module: str
    name: str
    home: Path | None = None
    """The folder that the bot runs in, or None for the current one."""
    parameters: Parameters = ()


@dataclass(frozen=True, slots=True)
class Entry:
    """One bot in a run."""

    name: str
    source: BotSource | None = None
    """This is None for one of the game's own levels."""

    @property
    def title(self) -> str:
        """A player's name that is short enough for the replay viewer."""
        place, parameters = split_parameters(self.name)
        return " ".join(["Bot:", place.rpartition(":")[2], *map("=".join, parameters)])[:24]


def read_entry(game: Game, given: str | type) -> Entry:
    """Reads an entry without importing it, since a user's code runs only in a process that can be killed."""
    if isinstance(given, type):
        return Entry(given.__name__, _source_of(given))
    if not isinstance(given, str):
        raise BadInput(f"bots: {quote(given)} should be a level, module:Class or a class")
    place, parameters = split_parameters(given)
    if place in game.bots():
        if parameters:
            raise BadInput(f"bots: the level {place} takes no parameters; only your own class does")
        return Entry(given)
    where, colon, name = place.rpartition(":")
    if not colon:
        levels = f"; {suggest(place, game.bots())}" if game.bots() else ""
        raise BadInput(f"bots: {game.title} has no level {quote(place)}{levels} (your own is module:Class)")
    if not name or not (where.endswith(".py") or all(where.split("."))):
        raise BadInput(f"bots: {quote(given)} should read module:Class or file.py:Class")
    if not where.endswith(".py"):
        return Entry(given, BotSource(Path.cwd(), where, name, parameters=parameters))
    file = _existing_file(where)
    return Entry(given, BotSource(file.parent, file.stem, name, parameters=parameters))


def _existing_file(name: str) -> Path:
    file = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (pathlib's raises for an unknown user)
    try:
        if not file.is_file():
            raise BadInput(f"bots: there is no file {quote(name)}")
    except OSError as error:
        raise BadInput(f"bots: {quote(name)}: {os_cause(error)}") from None
    return file


def _source_of(given: type) -> BotSource:
    file = getattr(sys.modules.get(given.__module__), "__file__", None)
    if not file or not Path(file).is_file() or "<" in given.__qualname__:
        raise BadInput(f"bots: define {given.__name__} at the top of a file, where a process can import it")
    path = Path(file).absolute()
    if path.with_name("__init__.py").is_file() and given.__module__ != "__main__":
        return BotSource(Path.cwd(), given.__module__, given.__qualname__)
    return BotSource(path.parent, path.stem, given.__qualname__)

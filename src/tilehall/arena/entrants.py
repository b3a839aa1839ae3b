"""What an entry of `--bots` names, and how that class is found and made."""

import importlib
import importlib.util
import inspect
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from tilehall.core.bots import Bot
from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause
from tilehall.core.game import Game, Setup
from tilehall.core.rng import Rng
from tilehall.core.validation import quote, suggest


@dataclass(frozen=True, slots=True)
class Source:
    """Where a user's class is."""

    folder: Path
    """Searched before the rest of Python's path."""
    module: str
    name: str
    home: Path | None = None
    """The folder that it runs in, if not the current one."""


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    source: Source | None = None
    """None for one of the game's own levels."""

    @property
    def title(self) -> str:
        """Short enough for a player's name in the replay viewer."""
        return f"Bot: {self.name.rpartition(':')[2]}"[:24]


def read_entrant(game: Game, given: str | type) -> Entrant:
    """Imports nothing, since a user's code runs only in a process that can be killed."""
    if isinstance(given, type):
        return Entrant(given.__name__, _source_of(given))
    if not isinstance(given, str):
        raise BadInput(f"bots: {quote(given)} should be a level, module:Class or a class")
    if given in game.bots():
        return Entrant(given)
    where, colon, name = given.rpartition(":")
    if not colon:
        levels = f"; {suggest(given, game.bots())}" if game.bots() else ""
        raise BadInput(f"bots: {game.title} has no level {quote(given)}{levels} (your own is module:Class)")
    if not name or not (where.endswith(".py") or all(where.split("."))):
        raise BadInput(f"bots: {quote(given)} should read module:Class or file.py:Class")
    if not where.endswith(".py"):
        return Entrant(given, Source(Path.cwd(), where, name))
    file = _existing_file(where)
    return Entrant(given, Source(file.parent, file.stem, name))


def _existing_file(name: str) -> Path:
    file = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (pathlib's raises for an unknown user)
    try:
        if not file.is_file():
            raise BadInput(f"bots: there is no file {quote(name)}")
    except OSError as error:
        raise BadInput(f"bots: {quote(name)}: {os_cause(error)}") from None
    return file


def _source_of(given: type) -> Source:
    file = getattr(sys.modules.get(given.__module__), "__file__", None)
    if not file or not Path(file).is_file() or "<" in given.__qualname__:
        raise BadInput(f"bots: define {given.__name__} at the top of a file, where a process can import it")
    path = Path(file).absolute()
    if path.with_name("__init__.py").is_file() and given.__module__ != "__main__":
        return Source(Path.cwd(), given.__module__, given.__qualname__)
    return Source(path.parent, path.stem, given.__qualname__)


def import_module(source: Source) -> ModuleType:
    sys.path.insert(0, str(source.folder))
    file = source.folder / f"{source.module}.py"
    if not file.is_file():
        return importlib.import_module(source.module)
    # By its path, so that a file may share its name with a module that is loaded already, such as random.
    name = f"{file.stem}_bot" if file.stem in sys.modules else file.stem
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec
    assert spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def find_class(module: ModuleType, name: str) -> type:
    found: Any = module
    for part in name.split("."):
        found = getattr(found, part, None)
    if found is None:
        bots = [key for key, value in vars(module).items() if _can_choose(value)]
        raise BadInput(f"there is no class {quote(name)}; {suggest(name, bots)}")
    if not _can_choose(found):
        raise BadInput(f"{quote(name)} should be a class with a method choose(view, actions)")
    kind: type = found
    if _wants_arguments(kind):
        try:
            inspect.signature(kind).bind("setup", "rng")
        except TypeError:
            raise BadInput(f"the constructor of {quote(name)} should take (setup, rng) or nothing") from None
    return kind


def _can_choose(value: object) -> bool:
    choose = getattr(value, "choose", None) if isinstance(value, type) else None
    return callable(choose) and choose is not Bot.choose


def _wants_arguments(kind: type) -> bool:
    wanted = inspect.signature(kind).parameters.values()
    return any(p.name == "setup" or (p.default is p.empty and p.kind is not p.VAR_KEYWORD) for p in wanted)


def make_bot(kind: type, setup: Setup, rng: Rng) -> Any:
    """A class whose constructor needs nothing is given `setup`, `rng` and `notes` afterwards."""
    if _wants_arguments(kind):
        return kind(setup, rng)
    bot = kind()
    for name, value in (("setup", setup), ("rng", rng), ("notes", {})):
        if not hasattr(bot, name):
            with suppress(AttributeError):
                setattr(bot, name, value)
    return bot

"""Imports a user's bot and constructs it. This runs in the bot's own process."""

import importlib
import importlib.util
import inspect
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any

from tilehall.arena.entries import BotSource
from tilehall.core.bots import Bot
from tilehall.core.errors import BadInput
from tilehall.core.game import Setup
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng


def import_module(source: BotSource) -> ModuleType:
    sys.path.insert(0, str(source.folder))
    file = source.folder / f"{source.module}.py"
    if not file.is_file():
        return importlib.import_module(source.module)
    # The file is loaded by its path, so that it may share its name with a loaded module such as random.
    name = f"{file.stem}_bot" if file.stem in sys.modules else file.stem
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec
    assert spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def find_class(module: ModuleType, name: str) -> type:
    """The named bot class. Raises BadInput if it is missing, cannot choose or cannot be constructed."""
    found: Any = module
    for part in name.split("."):
        found = getattr(found, part, None)
    if found is None:
        bots = [key for key, value in vars(module).items() if _can_choose(value)]
        raise BadInput(f"there is no class {quote(name)}; {suggest(name, bots)}")
    if not _can_choose(found):
        raise BadInput(f"{quote(name)} should be a class with a method choose(view, actions)")
    bot_class: type = found
    if _requires_arguments(bot_class):
        try:
            inspect.signature(bot_class).bind("setup", "rng")
        except TypeError:
            raise BadInput(f"the constructor of {quote(name)} should take (setup, rng) or nothing") from None
    return bot_class


def _can_choose(value: object) -> bool:
    choose = getattr(value, "choose", None) if isinstance(value, type) else None
    return callable(choose) and choose is not Bot.choose


def _requires_arguments(bot_class: type) -> bool:
    wanted = inspect.signature(bot_class).parameters.values()
    return any(p.name == "setup" or (p.default is p.empty and p.kind is not p.VAR_KEYWORD) for p in wanted)


def make_bot(bot_class: type, setup: Setup, rng: Rng, values: dict[str, Any]) -> Any:
    """Constructs a bot with the values of its parameters."""
    # A constructor may read a parameter, so a subclass has them. It may also set one, as a dataclass's does.
    bot = _construct(type(bot_class.__name__, (bot_class,), values) if values else bot_class, setup, rng)
    for name, value in values.items():
        if getattr(bot, name) != value:
            setattr(bot, name, value)
    return bot


def _construct(bot_class: type, setup: Setup, rng: Rng) -> Any:
    """If its constructor takes nothing, `setup`, `rng` and `notes` are set afterwards."""
    if _requires_arguments(bot_class):
        return bot_class(setup, rng)
    bot = bot_class()
    for name, value in (("setup", setup), ("rng", rng), ("notes", {})):
        if not hasattr(bot, name):
            with suppress(AttributeError):
                setattr(bot, name, value)
    return bot

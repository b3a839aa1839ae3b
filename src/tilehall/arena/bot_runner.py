"""Runs one bot's code in the current process, and reports whatever goes wrong in it as a Fault."""

import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from tilehall.arena.bot_loading import find_class, import_module, make_bot
from tilehall.arena.child_process import processor_limit
from tilehall.arena.entries import BotSource
from tilehall.arena.parameters import read_parameters
from tilehall.arena.tracebacks import describe_error
from tilehall.arena.uploads import files_imported_by
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.quoting import listed, quote
from tilehall.core.rng import Rng

FaultKind = Literal["raised", "illegal", "stalled", "crashed"]


class Fault(NamedTuple):
    """The reason that a bot forfeits a game."""

    kind: FaultKind
    cause: str


class Decision(NamedTuple):
    """A bot's chosen action, or its fault."""

    action: str | Fault
    seconds: float = 0
    """The processor time that the decision took."""
    lacks_files: bool = False
    """Whether the bot failed to load or to find a module or file, which may exist on another machine."""


class BotRunner:
    """Makes a new instance of a bot's class for each game, and asks it for decisions."""

    def __init__(self, bot_class: type) -> None:
        self._bot_class = bot_class
        self._values: dict[str, Any] = {}
        self._bot: Any = None

    def start_game(self, setup: Setup, seed: int) -> None:
        self._setup, self._seed, self._bot = setup, seed, None

    def decide(self, view: Json, actions: Sequence[str]) -> Decision:
        began = time.process_time()
        try:
            action, lacks_files = self._choose(view, actions), False
        except BaseException as error:
            action = Fault("raised", f"raised {describe_error(error)}")
            lacks_files = isinstance(error, ImportError | FileNotFoundError)
        return Decision(action, time.process_time() - began, lacks_files)

    def _choose(self, view: Json, actions: Sequence[str]) -> str | Fault:
        if self._bot is None:
            self._bot = make_bot(self._bot_class, self._setup, Rng(self._seed), self._values)
        chosen = self._bot.choose(view, list(actions))
        if isinstance(chosen, str) and chosen in actions:
            # The bot's string may be of a subclass that only this process can unpickle.
            return actions[actions.index(chosen)]
        return Fault("illegal", f"chose {quote(chosen)}, which is not one of {listed(actions, 6)}")


class UserBotRunner(BotRunner):
    """Runs a user's bot inside its own process, with a time limit and with the global generators seeded."""

    def __init__(self, source: BotSource, seconds: float) -> None:
        self._source, self._seconds = source, seconds

    def decide(self, view: Json, actions: Sequence[str]) -> Decision:
        with processor_limit(self._seconds):
            return super().decide(view, actions)

    def load(self) -> str | None:
        """Imports the bot's class. Returns why that failed, or None."""
        random.seed(0)
        try:
            self._module = import_module(self._source)
            self._bot_class = find_class(self._module, self._source.name)
            self._values = read_parameters(self._bot_class, self._source.parameters)
        except BadInput as error:
            return str(error)
        except BaseException as error:
            missing = error.name if isinstance(error, ModuleNotFoundError) else None
            if missing and f"{self._source.module}.".startswith(f"{missing}."):
                return f"there is no module {quote(missing)} in this folder or installed"
            return f"importing it raised {describe_error(error)}"
        return None

    def files(self) -> dict[str, Path]:
        """The files that the bot needs on a cluster, by their relative names."""
        return files_imported_by(self._module)

    def start_game(self, setup: Setup, seed: int) -> None:
        super().start_game(setup, seed)
        # Many bots use the global generators instead of `self.rng`, and their games should repeat too.
        random.seed(seed)
        # numpy is slow to import, so only a user's bot does it. The bot may itself import numpy later.
        import numpy

        numpy.random.seed(seed % 2**32)

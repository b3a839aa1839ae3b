"""Runs one bot's code, and puts whatever goes wrong in it into words."""

import random
import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from tilehall.arena.child import processor_limit
from tilehall.arena.entrants import Source, find_class, import_module, make_bot
from tilehall.arena.uploads import imported_with
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.rng import Rng
from tilehall.core.validation import listed, quote

Kind = Literal["raised", "illegal", "stalled", "crashed"]

_LONGEST_MESSAGE = 300
_OURS = (str(Path(__file__).parents[1]), str(Path(traceback.__file__).parent), "<")


class Fault(NamedTuple):
    kind: Kind
    cause: str


class Answer(NamedTuple):
    action: str | Fault
    seconds: float = 0
    """Of processor time."""
    lacks_files: bool = False
    """The bot could not be loaded, or did not find a module or file. On another machine it might."""


class Mind:
    """One instance of a class for each game."""

    def __init__(self, kind: type) -> None:
        self._kind = kind
        self._bot: Any = None

    def sit(self, setup: Setup, seed: int) -> None:
        self._setup, self._seed, self._bot = setup, seed, None

    def decide(self, view: Json, actions: Sequence[str]) -> Answer:
        began = time.process_time()
        try:
            action, lacks_files = self._choose(view, actions), False
        except BaseException as error:
            action = Fault("raised", f"raised {describe(error)}")
            lacks_files = isinstance(error, ImportError | FileNotFoundError)
        return Answer(action, time.process_time() - began, lacks_files)

    def _choose(self, view: Json, actions: Sequence[str]) -> str | Fault:
        if self._bot is None:
            self._bot = make_bot(self._kind, self._setup, Rng(self._seed))
        chosen = self._bot.choose(view, list(actions))
        if isinstance(chosen, str) and chosen in actions:
            # Our own string, as theirs may be of a class that only this process has.
            return actions[actions.index(chosen)]
        return Fault("illegal", f"chose {quote(chosen)}, which is not one of {listed(actions, 6)}")


class UsersMind(Mind):
    """In a process of its own, whose global state is the bot's to use."""

    def __init__(self, source: Source, seconds: float) -> None:
        self._source, self._seconds = source, seconds

    def decide(self, view: Json, actions: Sequence[str]) -> Answer:
        with processor_limit(self._seconds):
            return super().decide(view, actions)

    def load(self) -> str | None:
        """What is wrong, if anything."""
        random.seed(0)
        try:
            self._module = import_module(self._source)
            self._kind = find_class(self._module, self._source.name)
        except BadInput as error:
            return str(error)
        except BaseException as error:
            missing = error.name if isinstance(error, ModuleNotFoundError) else None
            if missing and f"{self._source.module}.".startswith(f"{missing}."):
                return f"there is no module {quote(missing)} in this folder or installed"
            return f"importing it raised {describe(error)}"
        return None

    def files(self) -> dict[str, Path]:
        return imported_with(self._module)

    def sit(self, setup: Setup, seed: int) -> None:
        super().sit(setup, seed)
        # Many bots reach for these and not for `self.rng`, and their games should repeat too.
        random.seed(seed)
        # Only a user's bot waits for this import, and it may not make its own until it first chooses.
        import numpy

        numpy.random.seed(seed % 2**32)


def describe(error: BaseException) -> str:
    """With the deepest place in the user's own code. It names no folder, which differs on a cluster."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith(_OURS) and "site-packages" not in f.filename]
    place = (theirs or frames)[-1]
    file, line, message = place.filename, place.lineno, ""
    if isinstance(error, SyntaxError) and error.filename:
        file, line, message = error.filename, error.lineno, error.msg
    elif error.args:
        message = traceback.format_exception_only(error)[0].partition(": ")[2].strip()
    told = f": {message[:_LONGEST_MESSAGE]}" if message else ""
    return f"{type(error).__name__}{told} ({Path(file).name}, line {line})"

"""Runs a user's bot in its own process, so that a stall or a crash costs only one game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tilehall.arena.bot_runner import Decision, Fault, UserBotRunner
from tilehall.arena.child_process import ChildProcess, OutOfProcessorTime, ProcessDied
from tilehall.arena.entries import BotSource
from tilehall.core.events import Json
from tilehall.core.game import Setup

# Loading has its own limit, because a bot may import a large library or read a model.
_LOADING_SECONDS = 60
# The limit is on processor time. The clock only ends a bot that waits, so it allows for a very busy machine.
_CLOCK_FACTOR, _CLOCK_SPARE_SECONDS = 10, 10


class BotProcess:
    """A user's bot in a process that holds no hidden cards. The process is restarted after it fails."""

    def __init__(self, source: BotSource, seconds: float) -> None:
        self._source, self._seconds = source, seconds
        self._clock_seconds = _CLOCK_FACTOR * seconds + _CLOCK_SPARE_SECONDS
        self._loading_seconds = max(self._clock_seconds, _LOADING_SECONDS)
        self._child: ChildProcess | None = None
        self._new_game: tuple[Setup, int] | None = None

    def load(self) -> Fault | None:
        """Starts the process and imports the bot. Returns the fault if that fails."""
        self._child = ChildProcess(UserBotRunner, self._source, self._seconds, folder=self._source.home)
        seconds = self._loading_seconds
        try:
            cause = self._child.call("load", seconds=seconds)
            fault = Fault("raised", cause) if cause else None
        except TimeoutError:
            fault = Fault("stalled", f"importing it took over {seconds:g} seconds")
        except ProcessDied as error:
            fault = Fault("crashed", f"its process {error} while importing it")
        if fault:
            self.close()
        return fault

    def files(self) -> dict[str, Path]:
        """The files that the loaded bot needs on a cluster, by their relative names."""
        files: dict[str, Path] = self._call("files", seconds=self._loading_seconds)
        return files

    def start_game(self, setup: Setup, seed: int) -> None:
        # This is sent with the first decision, so that a failure can be recorded as a forfeit at that step.
        self._new_game = setup, seed

    def decide(self, view: Json, actions: Sequence[str]) -> Decision:
        if self._child is None and (fault := self.load()):
            return Decision(fault, lacks_files=True)
        new_game, self._new_game = self._new_game, None
        limit = self._loading_seconds
        try:
            if new_game:
                # Starting a game imports numpy, which must not count against the bot's time limit.
                self._call("start_game", *new_game, seconds=limit)
            limit = self._clock_seconds
            decision: Decision = self._call("decide", view, actions, seconds=limit)
        except TimeoutError:
            self.close()
            return Decision(Fault("stalled", f"gave no answer in {limit:g} seconds by the clock"))
        except OutOfProcessorTime:
            self.close()
            return self._over_time_limit(self._seconds)
        except ProcessDied as error:
            self.close()
            return Decision(Fault("crashed", f"its process {error}"))
        return self._over_time_limit(decision.seconds) if decision.seconds > self._seconds else decision

    def _over_time_limit(self, used: float) -> Decision:
        cause = f"took over {self._seconds:g} seconds of processor time for one decision"
        return Decision(Fault("stalled", cause), used)

    def _call(self, method: str, *args: object, seconds: float) -> Any:
        assert self._child
        return self._child.call(method, *args, seconds=seconds)

    def close(self) -> None:
        if self._child:
            self._child.close(0)
        self._child = None

"""A user's bot, as a referee asks it for decisions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tilehall.arena.child import Child, Died, OutOfProcessorTime
from tilehall.arena.entrants import Source
from tilehall.arena.minds import Answer, Fault, UsersMind
from tilehall.core.events import Json
from tilehall.core.game import Setup

# A bot may import a large library or read a model, and that is no decision.
_LOADING_SECONDS = 60
# The limit is on processor time. The clock only ends a bot that waits, so it allows for a very busy machine.
_CLOCK_TIMES, _CLOCK_SPARE_SECONDS = 10, 10


class Guest:
    """A user's bot, in a process that holds no secrets and is kept from game to game until it fails."""

    def __init__(self, source: Source, seconds: float) -> None:
        self._source, self._seconds = source, seconds
        self._clock_seconds = _CLOCK_TIMES * seconds + _CLOCK_SPARE_SECONDS
        self._loading_seconds = max(self._clock_seconds, _LOADING_SECONDS)
        self._child: Child | None = None
        self._seat: tuple[Setup, int] | None = None

    def load(self) -> Fault | None:
        self._child = Child(UsersMind, self._source, self._seconds, folder=self._source.home)
        seconds = self._loading_seconds
        try:
            trouble = self._child.call("load", seconds=seconds)
            fault = Fault("raised", trouble) if trouble else None
        except TimeoutError:
            fault = Fault("stalled", f"importing it took over {seconds:g} seconds")
        except Died as death:
            fault = Fault("crashed", f"its process {death} while importing it")
        if fault:
            self.close()
        return fault

    def files(self) -> dict[str, Path]:
        files: dict[str, Path] = self._call("files", seconds=self._loading_seconds)
        return files

    def sit(self, setup: Setup, seed: int) -> None:
        # Kept for the first decision, so that a failure has a place in the game.
        self._seat = setup, seed

    def decide(self, view: Json, actions: Sequence[str]) -> Answer:
        if self._child is None and (fault := self.load()):
            return Answer(fault, lacks_files=True)
        seat, self._seat = self._seat, None
        limit = self._loading_seconds
        try:
            if seat:
                # Seating imports numpy, which is our doing and no part of the bot's decision.
                self._call("sit", *seat, seconds=limit)
            limit = self._clock_seconds
            answer: Answer = self._call("decide", view, actions, seconds=limit)
        except TimeoutError:
            self.close()
            return Answer(Fault("stalled", f"gave no answer in {limit:g} seconds by the clock"))
        except OutOfProcessorTime:
            self.close()
            return self._overran(self._seconds)
        except Died as death:
            self.close()
            return Answer(Fault("crashed", f"its process {death}"))
        return self._overran(answer.seconds) if answer.seconds > self._seconds else answer

    def _overran(self, used: float) -> Answer:
        cause = f"took over {self._seconds:g} seconds of processor time for one decision"
        return Answer(Fault("stalled", cause), used)

    def _call(self, method: str, *args: object, seconds: float) -> Any:
        assert self._child
        return self._child.call(method, *args, seconds=seconds)

    def close(self) -> None:
        if self._child:
            self._child.close(0)
        self._child = None

"""What a referee asks for a seat's decisions."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tilehall.arena.child import Child, Died
from tilehall.arena.entrants import Source
from tilehall.arena.minds import Answer, Fault, Mind, UsersMind
from tilehall.core.events import Json
from tilehall.core.game import Setup

# A bot may import a large library or read a model, and that is no decision.
_LOADING_SECONDS = 60


def _stalled(seconds: float) -> Answer:
    return Answer(Fault("stalled", f"took over {seconds:g} seconds for one decision"))


class Level(Mind):
    """A game's own bot. It is trusted as the rules are, so it is spared a process and timed afterwards."""

    def __init__(self, kind: type, seconds: float) -> None:
        super().__init__(kind)
        self._seconds = seconds

    def decide(self, view: Json, actions: Sequence[str]) -> Answer:
        began = time.monotonic()
        answer = super().decide(view, actions)
        return answer if time.monotonic() - began <= self._seconds else _stalled(self._seconds)


class Guest:
    """A user's bot, in a process that holds no secrets and is kept from game to game until it fails."""

    def __init__(self, source: Source, seconds: float) -> None:
        self._source, self._seconds = source, seconds
        self._loading_seconds = max(seconds, _LOADING_SECONDS)
        self._child: Child | None = None
        self._seat: tuple[Setup, int] | None = None

    def load(self) -> Fault | None:
        self._child = Child(UsersMind, self._source, folder=self._source.home)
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
            return Answer(fault)
        seat, self._seat = self._seat, None
        limit = self._loading_seconds
        try:
            if seat:
                # Seating imports numpy, which is our doing and no part of the bot's decision.
                self._call("sit", *seat, seconds=limit)
            limit = self._seconds
            answer: Answer = self._call("decide", view, actions, seconds=limit)
        except TimeoutError:
            self.close()
            return _stalled(limit)
        except Died as death:
            self.close()
            return Answer(Fault("crashed", f"its process {death}"))
        return answer

    def _call(self, method: str, *args: object, seconds: float) -> Any:
        assert self._child
        return self._child.call(method, *args, seconds=seconds)

    def close(self) -> None:
        if self._child:
            self._child.close(0)
        self._child = None

"""A pool of processes that each run a Referee."""

import threading

from tilehall.arena.child_process import ChildProcess, ProcessDied
from tilehall.arena.plan import Plan
from tilehall.arena.played_game import PlayedGame
from tilehall.arena.referee import Referee


class RefereePool:
    """Plays games for any number of threads. It starts a process only when none is idle."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._lock = threading.Lock()
        self._all: list[ChildProcess] = []
        self._idle: list[ChildProcess] = []
        self._closed = False

    def play(self, number: int) -> PlayedGame:
        try:
            child = self._take()
            played: PlayedGame = child.call("play", number)
        except ProcessDied as error:
            return PlayedGame(number, self._plan.seating(number), trouble=f"its process {error}")
        self._idle.append(child)
        return played

    def _take(self) -> ChildProcess:
        with self._lock:
            if self._closed:
                raise ProcessDied("was not started")
            if self._idle:
                return self._idle.pop()
            self._all.append(ChildProcess(Referee, self._plan))
            return self._all[-1]

    def close(self) -> None:
        """Ends every process, and abandons the games in play."""
        with self._lock:
            self._closed = True
        for child in self._all:
            child.ask_to_exit()
        for child in self._all:
            child.close()

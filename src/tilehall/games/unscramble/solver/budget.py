"""How long a search may take."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Deadline(NamedTuple):
    """A beam adjusts its width to take `steps` steps by the time that the budget has spent `until`."""

    steps: int
    until: float


class Budget:
    def __init__(self, seconds: float, steady: bool, progress: Callable[[float], None] | None) -> None:
        """A `steady` budget counts the work charged to it instead of time, so it is the same anywhere."""
        self.seconds, self._steady, self._progress = seconds, steady, progress
        self._start, self._charged = time.monotonic(), 0.0

    @property
    def spent(self) -> float:
        return self._charged if self._steady else time.monotonic() - self._start

    @property
    def left(self) -> float:
        return self.seconds - self.spent

    def charge(self, microseconds: float) -> None:
        """Counts some work, by about how long it takes on an ordinary core, and reports progress."""
        self._charged += microseconds / 1e6
        if self._progress:
            self._progress(min(self.spent / self.seconds, 1) if self.seconds else 1)

"""How tables have slow work done without stalling each other."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from enum import Enum, auto
from typing import Protocol, TypeVar

T = TypeVar("T")


class JobKind(Enum):
    """Each kind has its own queues and budget, so that a hint does not wait behind a picture or a par."""

    REQUEST = auto()
    """A deal, picture, replay or tool that somebody is waiting for."""
    BOT = auto()
    UNATTENDED_BOT = auto()
    """A bot's decision at a table where no person is playing."""
    PAR = auto()
    HINT = auto()
    REVIEW = auto()


class Jobs(Protocol):
    """All work counts against the share of the address whose request started the running task."""

    async def run(self, job: Callable[[bytes], T], data: bytes, kind: JobKind = JobKind.REQUEST) -> T:
        """Calls `job(data)` in a worker, so both must be picklable.

        Raises what the job raises, TooLarge if it passes its budget, or JobCrashed.
        """

    async def in_thread(self, work: Callable[[], T]) -> T:
        """Runs work that needs this process's objects, and is too slow for the event loop."""

    def reserve(self) -> AbstractContextManager[None]:
        """Counts one slow request while it lasts. Raises TooMany if too many are waiting."""

    def current_address(self) -> str:
        """The address that the running task works for. It is empty if no request started the task."""

    async def wait_for_share(self, address: str) -> None:
        """Makes the running task work for this address, and waits while that is over its share."""

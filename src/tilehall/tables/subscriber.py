"""One open socket's place at a table."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from tilehall.core.errors import TilehallError
from tilehall.core.json_text import to_text
from tilehall.tables.errors import status_of
from tilehall.tables.wire import Pong, Refusal

_FAREWELL_SECONDS = 5


class Watcher:
    """A table never waits for a socket: it leaves messages here, and the socket sends them when it can."""

    def __init__(self, most_unsent: int, close_within: Callable[[float], None]) -> None:
        self.seat: int | None = None
        self.token_hash: str | None = None
        self.other_hashes: Sequence[str] = ()
        self.wants_company = False
        self.dismissed = False
        self._most_unsent, self._close_within = most_unsent, close_within
        self._outbox: deque[str] = deque()
        self._unsent = 0
        # An asyncio.Event would ask for the running loop, which is a system call, at every wait.
        self._loop = asyncio.get_running_loop()
        self._filled: asyncio.Future[None] = self._loop.create_future()

    def tell(self, message: Refusal | Pong) -> None:
        self.post(to_text(message))

    def post(self, text: str) -> None:
        if self.dismissed:
            return
        if self._unsent > self._most_unsent:
            # It will catch up from a fresh welcome when it reconnects.
            self._outbox.clear()
            self.dismiss(0)
            return
        self._outbox.append(text)
        self._unsent += len(text)
        self._wake()

    def _wake(self) -> None:
        if not self._filled.done():
            self._filled.set_result(None)

    def refuse(self, error: TilehallError, request: str | None = None) -> None:
        self.tell({"type": "refusal", "request": request, "status": status_of(error), "detail": str(error)})

    def dismiss(self, within: float = _FAREWELL_SECONDS) -> None:
        """Close the socket once what is waiting has gone, or the time is up."""
        if not self.dismissed:
            self.dismissed = True
            self._wake()
            self._close_within(within)

    async def next_text(self) -> str | None:
        """None once it is dismissed and everything has gone."""
        while not self._outbox:
            if self.dismissed:
                return None
            self._filled = self._loop.create_future()
            await self._filled
        self._unsent -= len(text := self._outbox.popleft())
        return text

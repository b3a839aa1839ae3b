"""One page or program that follows a table, with the messages that are waiting to go to it."""

import asyncio
from collections import deque
from collections.abc import Callable

from tilehall.core.errors import TilehallError
from tilehall.core.json_text import to_text
from tilehall.tables.errors import status_of
from tilehall.tables.wire import Refusal

_CLOSING_SECONDS = 5


class Subscriber:
    """A table never waits for a connection: it leaves messages here, and the connection takes them."""

    def __init__(self, most_unsent: int, close_within: Callable[[float], None]) -> None:
        """It is closed if over `most_unsent` characters wait. `close_within` ends its connection."""
        self.seat: int | None = None
        self.token_hash: str | None = None
        self.other_hashes: tuple[str, ...] = ()
        """Of the other tokens that the same screen holds."""
        self.is_closed = False
        self._most_unsent, self._close_within = most_unsent, close_within
        self._outbox: deque[str] = deque()
        self._unsent = 0
        # An asyncio.Event would ask for the running loop at every wait, which is a system call.
        self._loop = asyncio.get_running_loop()
        self._has_news: asyncio.Future[None] = self._loop.create_future()

    def send_text(self, text: str) -> None:
        if self.is_closed:
            return
        if self._unsent > self._most_unsent:
            # It will catch up from a new welcome when it reconnects.
            self._outbox.clear()
            self.close(within=0)
            return
        self._outbox.append(text)
        self._unsent += len(text)
        self._wake()

    def send_refusal(self, error: TilehallError, request: str | None = None) -> None:
        refusal = Refusal(type="refusal", request=request, status=status_of(error), detail=str(error))
        self.send_text(to_text(refusal))

    def close(self, within: float = _CLOSING_SECONDS) -> None:
        """Ends the connection once the waiting messages have gone, or after that many seconds."""
        if not self.is_closed:
            self.is_closed = True
            self._wake()
            self._close_within(within)

    async def next_text(self) -> str | None:
        """Waits for the next message. Returns None once it is closed and has no more."""
        while not self._outbox:
            if self.is_closed:
                return None
            self._has_news = self._loop.create_future()
            await self._has_news
        self._unsent -= len(text := self._outbox.popleft())
        return text

    def _wake(self) -> None:
        if not self._has_news.done():
            self._has_news.set_result(None)

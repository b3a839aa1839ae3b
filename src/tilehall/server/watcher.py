"""One open socket's place at a table."""

import asyncio

from tilehall.core.errors import TilehallError
from tilehall.server.refusals import status_of
from tilehall.server.wire import Refusal, TableState, Update, Welcome

_MOST_UNSENT = 256


class Watcher:
    """A table never waits for a socket: it leaves messages here, and the socket sends them when it can."""

    def __init__(self) -> None:
        self.seat: int | None = None
        self.token_hash: str | None = None
        self.told: TableState | None = None
        """The state that the next update's edits start from."""
        self.outbox: asyncio.Queue[Welcome | Update | Refusal | None] = asyncio.Queue()
        self._dismissed = False

    def tell(self, message: Welcome | Update | Refusal) -> None:
        if self.outbox.qsize() >= _MOST_UNSENT:
            # It will catch up from a fresh welcome when it reconnects.
            self.dismiss()
        if not self._dismissed:
            self.outbox.put_nowait(message)

    def refuse(self, error: TilehallError, request: str | None = None) -> None:
        self.tell({"type": "refusal", "request": request, "status": status_of(error), "detail": str(error)})

    def dismiss(self) -> None:
        """Close the socket once what is waiting has gone."""
        if not self._dismissed:
            self._dismissed = True
            self.outbox.put_nowait(None)

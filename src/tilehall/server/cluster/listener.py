"""Receives the other servers' notices with PostgreSQL's LISTEN."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from tilehall.server.store.notices import CHANNEL

_RETRY_SECONDS = 0.5
# Every server sends a notice every few seconds and receives its own, so a longer gap is a dead connection.
_DEAD_SECONDS = 15


class NoticeListener:
    """Listens in a thread until it is closed. Notices may have been missed before each `on_connect`."""

    def __init__(
        self, url: URL, on_connect: Callable[[], object], on_notice: Callable[[Any], object]
    ) -> None:
        self._engine = create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        self._on_connect, self._on_notice = on_connect, on_notice
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, name="notices", daemon=True)
        self._thread.start()

    def _keep_listening(self) -> None:
        import psycopg

        while not self._closed.is_set():
            with suppress(DBAPIError, psycopg.Error):
                pooled = self._engine.raw_connection()
                # We close it ourselves, because the pool would log its failure to roll back a dead one.
                driver = pooled.driver_connection
                pooled.detach()
                assert driver is not None
                with closing(driver):
                    self._listen(driver)
            self._closed.wait(_RETRY_SECONDS)

    def _listen(self, driver: Any) -> None:
        driver.execute(f"LISTEN {CHANNEL}")
        if not self._closed.is_set():
            self._on_connect()
        last = time.monotonic()
        while not self._closed.is_set() and time.monotonic() - last < _DEAD_SECONDS:
            for notice in driver.notifies(timeout=0.2):
                last = time.monotonic()
                with suppress(ValueError):
                    self._on_notice(json.loads(notice.payload))

    def close(self) -> None:
        self._closed.set()
        self._thread.join(1)

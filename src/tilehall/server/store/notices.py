"""PostgreSQL's LISTEN and NOTIFY. A notice is a short JSON list, delivered when its transaction commits."""

import json
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import URL, Connection, NullPool, create_engine, text
from sqlalchemy.exc import DBAPIError

_CHANNEL = "tilehall"
_SEND = text(f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")
_RETRY_SECONDS = 0.5
# Every process speaks every few seconds and hears itself, so a longer silence is a dead connection.
_DEAF_SECONDS = 15


def send(connection: Connection, notices: Sequence[Sequence[object]]) -> None:
    if notices and connection.dialect.name == "postgresql":
        connection.execute(_SEND, {"notices": [json.dumps(notice) for notice in notices]})


class Ear:
    """Listens in a thread until it is closed. Notices may have been missed before each `connected`."""

    def __init__(self, url: URL, connected: Callable[[], object], heard: Callable[[Any], object]) -> None:
        self._engine = create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        self._connected, self._heard = connected, heard
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, name="notices", daemon=True)
        self._thread.start()

    def _keep_listening(self) -> None:
        import psycopg

        while not self._closed.is_set():
            with suppress(DBAPIError, psycopg.Error):
                pooled = self._engine.raw_connection()
                # Closed by us, as the pool would log its failure to roll back a dead connection.
                driver = pooled.driver_connection
                pooled.detach()
                assert driver is not None
                with closing(driver):
                    self._listen(driver)
            self._closed.wait(_RETRY_SECONDS)

    def _listen(self, driver: Any) -> None:
        driver.execute(f"LISTEN {_CHANNEL}")
        if not self._closed.is_set():
            self._connected()
        last = time.monotonic()
        while not self._closed.is_set() and time.monotonic() - last < _DEAF_SECONDS:
            for notice in driver.notifies(timeout=0.2):
                last = time.monotonic()
                with suppress(ValueError):
                    self._heard(json.loads(notice.payload))

    def close(self) -> None:
        self._closed.set()
        self._thread.join(1)

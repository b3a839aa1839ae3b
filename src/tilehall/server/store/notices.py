"""Sends notices to the other servers with PostgreSQL's NOTIFY. `cluster.peers` says what each means."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, text

CHANNEL = "tilehall"
_SEND = text(f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")


def send(connection: Connection, notices: Sequence[Sequence[object]]) -> None:
    """A notice is a short JSON list. It is delivered when the transaction commits."""
    if notices and connection.dialect.name == "postgresql":
        connection.execute(_SEND, {"notices": [json.dumps(notice) for notice in notices]})

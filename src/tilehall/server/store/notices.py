"""Says what a transaction changed. A notice is a short JSON list, and is delivered once it has committed.

PostgreSQL's NOTIFY takes it to every server. With SQLite, `Database` hands it to the one server.

| Notice | Meaning |
|---|---|
| `table`, id, version, seating's version | The table has changed |
| `gone`, id | The table was deleted |
| `player`, id, topic | Something of the player's has changed |
| `device`, hash of its cookie | The device is no longer the same player's |

`cluster.peers` adds notices about who is connected.
"""

import json
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, text

from tilehall.tables.player_wire import Topic

Notice = Sequence[object]

CHANNEL = "tilehall"
_SEND = text(f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")


def send(connection: Connection, notices: Sequence[Notice]) -> None:
    if connection.dialect.name != "postgresql":
        connection.info.setdefault(CHANNEL, []).extend(notices)
    elif notices:
        connection.execute(_SEND, {"notices": [json.dumps(notice) for notice in notices]})


def tell_players(connection: Connection, player_ids: Iterable[str], *topics: Topic) -> None:
    send(connection, [["player", player_id, topic] for player_id in set(player_ids) for topic in topics])


def collect(connection: Connection) -> list[Notice]:
    """The list that will get the notices of an SQLite connection's new transaction."""
    unsent: list[Notice] = []
    connection.info[CHANNEL] = unsent
    return unsent

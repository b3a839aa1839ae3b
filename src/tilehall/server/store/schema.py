"""The database's tables as the newest migration leaves them."""

import secrets

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    event,
    false,
    text,
)

# The oldest is first. Listing them saves importing Alembic at a start with nothing to migrate.
REVISIONS = tuple(f"tilehall_{number}" for number in range(1, 8))

metadata = MetaData()


def is_id(name: str) -> bool:
    """Whether it could be a key. The drivers cannot encode every string that a request can carry."""
    return name.isascii() and name.isprintable()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("clock", BigInteger, nullable=False),
    Column("updated", Float, nullable=False),
    # The snapshot is kept current, because a release with other rules cannot replay the log to find it.
    Column("snapshot", JSON, nullable=False),
    # This is the seating's version. An action is stored only if it was checked against the latest.
    Column("roster", Integer, nullable=False, server_default="0"),
    Column("to_move", Integer),
    Column("bot_to_move", Boolean, nullable=False, server_default=false()),
    Column("rematch", Text),
    Column("winners", JSON(none_as_null=True)),
    Column("absent", JSON(none_as_null=True)),
    Column("glance", JSON(none_as_null=True)),
    # This is the table that it is a rematch of, which may have been deleted.
    Column("follows", Text),
    # PostgreSQL's index gets its condition from the migration. Naming that dialect here would import it,
    # which adds 5% to every start on SQLite.
    Index("ix_tables_bot_to_move", "bot_to_move", sqlite_where=text("bot_to_move = 1")),
)

# Headers are kept apart from `tables`, so that each action does not rewrite a match's whole content.
headers = Table("headers", metadata, _table_id(), Column("header", JSON, nullable=False))

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("token_hash", Text),
    Column("invite_hash", Text),
    Column("name", Text),
    Column("stand_in", Text),
    Column("votes", JSON),
    Column("proposed", Text),
    Column("fallback", Text),
    Column("offered", Boolean, nullable=False, server_default=false()),
    Column("vacated", Text),
    Column("last_stand_in", Text),
    Column("moves_at_change", Integer, nullable=False, server_default="0"),
    Column("person_moves", Integer, nullable=False, server_default="0"),
    Column("stand_in_moves", Integer, nullable=False, server_default="0"),
)

log = Table(
    "log",
    metadata,
    _table_id(),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("step", JSON(none_as_null=True)),
    Column("request", Text),
    Column("at", Float, nullable=False),
    Column("seat", Integer),
)

advice = Table(
    "advice",
    metadata,
    _table_id(),
    Column("kind", Text, primary_key=True),
    Column("route", JSON, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", Text, primary_key=True),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("added", Float, nullable=False),
    Column("thumbnail", LargeBinary, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# It has no foreign key to `pictures`, because the gallery's pictures are not stored.
table_pictures = Table(
    "table_pictures",
    metadata,
    _table_id(),
    Column("picture_id", Text, primary_key=True, index=True),
)

# Its one row has the id that names this hall's cookie.
hall = Table("hall", metadata, Column("id", Text, primary_key=True))
event.listen(
    hall, "after_create", lambda _, db, **__: db.execute(hall.insert().values(id=secrets.token_hex(6)))
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
)


def _player_id(*, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Text, owner, nullable=False, primary_key=primary_key, index=not primary_key)


devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    _player_id(),
    Column("secret_hash", Text, nullable=False, index=True, unique=True),
    Column("label", Text, nullable=False),
    Column("added", Float, nullable=False),
    Column("seen", Float, nullable=False),
)

device_links = Table(
    "device_links",
    metadata,
    Column("code_hash", Text, primary_key=True),
    _player_id(),
    Column("expires", Float, nullable=False),
)

# A player holds the seat that has this hash, so giving a seat a new token takes it from all its holders.
holdings = Table(
    "holdings",
    metadata,
    _player_id(primary_key=True),
    _table_id(),
    Column("token_hash", Text, primary_key=True),
    # It is `listed`, `hidden` or `removed`. A removed game still counts in the score of the other players.
    Column("shelf", Text, nullable=False, server_default="listed"),
    Index("ix_holdings_table_id", "table_id"),
)

player_items = Table(
    "player_items",
    metadata,
    _player_id(primary_key=True),
    Column("collection", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", JSON, nullable=False),
    Column("added", Float, nullable=False),
)

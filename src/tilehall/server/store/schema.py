"""The tables as the newest migration leaves them."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

# Oldest first. Knowing them saves importing Alembic at a start with nothing to migrate.
REVISIONS = ("tilehall_1",)

metadata = MetaData()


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
    # Kept current, because a release with other rules cannot replay the log to find it.
    Column("snapshot", JSON, nullable=False),
)

# Apart from `tables`, so that each action does not rewrite a match's whole content.
headers = Table("headers", metadata, _table_id(), Column("header", JSON, nullable=False))

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("token_hash", Text),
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

# No foreign key to `pictures`: the gallery's are not stored.
table_pictures = Table(
    "table_pictures",
    metadata,
    _table_id(),
    Column("picture_id", Text, primary_key=True, index=True),
)

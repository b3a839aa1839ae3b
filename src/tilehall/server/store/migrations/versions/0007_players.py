"""Players, with their devices, seats and items; offers; what stand-ins played; each table's progress."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "tilehall_7"
down_revision = "tilehall_6"


def _text(name: str, *, key: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False, primary_key=key)


def _time(name: str) -> sa.Column[float]:
    return sa.Column(name, sa.Float, nullable=False)


def _reference(name: str, to: str, *, key: bool = False) -> sa.Column[str]:
    target = sa.ForeignKey(to, ondelete="CASCADE")
    return sa.Column(name, sa.Text, target, nullable=False, primary_key=key, index=not key)


def upgrade() -> None:
    for name in ("absent", "glance"):
        op.add_column("tables", sa.Column(name, sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("follows", sa.Text))
    op.add_column("seats", sa.Column("offered", sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("vacated", "stood_in"):
        op.add_column("seats", sa.Column(name, sa.Text))
    for name in ("stand_in_from", "stood_in_moves"):
        op.add_column("seats", sa.Column(name, sa.Integer, nullable=False, server_default="0"))

    op.execute("UPDATE tables SET rematch = NULL WHERE rematch NOT IN (SELECT id FROM tables)")
    connection = op.get_bind()
    if links := connection.execute(sa.text("SELECT id, rematch FROM tables WHERE rematch IS NOT NULL")).all():
        link = sa.text("UPDATE tables SET follows = :id WHERE id = :rematch")
        connection.execute(link, [row._asdict() for row in links])

    op.bulk_insert(op.create_table("hall", _text("id", key=True)), [{"id": secrets.token_hex(6)}])
    op.create_table("players", _text("id", key=True), sa.Column("name", sa.Text))
    op.create_table(
        "devices",
        _text("id", key=True),
        _reference("player_id", "players.id"),
        sa.Column("secret_hash", sa.Text, nullable=False, index=True, unique=True),
        _text("label"),
        _time("added"),
        _time("seen"),
    )
    op.create_table(
        "device_links", _text("code_hash", key=True), _reference("player_id", "players.id"), _time("expires")
    )
    op.create_table(
        "holdings",
        _reference("player_id", "players.id", key=True),
        _reference("table_id", "tables.id", key=True),
        _text("token_hash", key=True),
        sa.Column("shelf", sa.Text, nullable=False, server_default="listed"),
    )
    op.create_index("ix_holdings_table_id", "holdings", ["table_id"])
    op.create_table(
        "player_items",
        _reference("player_id", "players.id", key=True),
        _text("collection", key=True),
        _text("key", key=True),
        sa.Column("value", sa.JSON, nullable=False),
        _time("added"),
    )

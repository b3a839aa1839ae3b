"""Players, with their devices, seats and items; offers; what stand-ins played; each table's progress."""

import secrets
from collections import defaultdict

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


def _link_rematches(connection: sa.Connection) -> None:
    connection.execute(
        sa.text("UPDATE tables SET rematch = NULL WHERE rematch NOT IN (SELECT id FROM tables)")
    )
    for row in connection.execute(sa.text("SELECT id, rematch FROM tables WHERE rematch IS NOT NULL")).all():
        connection.execute(sa.text("UPDATE tables SET follows = :id WHERE id = :rematch"), row._asdict())


def _count_stand_ins(connection: sa.Connection) -> None:
    """When a stand-in took over was not stored. In an unfinished game, its moves count as the person's."""
    own = "log.table_id = seats.table_id AND log.seat = seats.seat"
    moves = f"SELECT count(*) FROM log WHERE {own} AND log.kind = 'play'"
    connection.execute(
        sa.text(
            f"UPDATE seats SET moves_at_change = ({moves}), person_moves = ({moves}) "
            "WHERE stand_in IS NOT NULL AND token_hash IS NOT NULL "
            'AND table_id IN (SELECT id FROM tables WHERE NOT "over")'
        )
    )
    absent = defaultdict(list)
    finished = 'SELECT id, seat FROM tables JOIN seats ON table_id = id WHERE "over" AND stand_in IS NOT NULL'
    for table_id, seat in connection.execute(sa.text(finished)).all():
        absent[table_id].append(seat)
    tables = sa.table("tables", sa.column("id"), sa.column("absent", sa.JSON))
    for table_id, seats in absent.items():
        connection.execute(tables.update().where(tables.c.id == table_id).values(absent=seats))


def upgrade() -> None:
    for name in ("absent", "glance"):
        op.add_column("tables", sa.Column(name, sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("follows", sa.Text))
    op.add_column("seats", sa.Column("offered", sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("vacated", "last_stand_in"):
        op.add_column("seats", sa.Column(name, sa.Text))
    for name in ("moves_at_change", "person_moves", "stand_in_moves"):
        op.add_column("seats", sa.Column(name, sa.Integer, nullable=False, server_default="0"))

    _link_rematches(op.get_bind())
    _count_stand_ins(op.get_bind())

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

"""Invitations, names, stand-ins and rematches, and what lets several servers share the tables."""

import sqlalchemy as sa
from alembic import op

revision = "tilehall_2"
down_revision = "tilehall_1"


def upgrade() -> None:
    # Columns are only added: rebuilding `tables` in SQLite would cascade to every row that refers to it.
    op.add_column("tables", sa.Column("roster", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("to_move", sa.Integer))
    op.add_column("tables", sa.Column("bot_to_move", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("rematch", sa.Text))
    op.create_index(
        "ix_tables_bot_to_move",
        "tables",
        ["bot_to_move"],
        sqlite_where=sa.text("bot_to_move = 1"),
        postgresql_where=sa.text("bot_to_move"),
    )
    for name in ("invite_hash", "name", "stand_in"):
        op.add_column("seats", sa.Column(name, sa.Text))
    op.add_column("seats", sa.Column("votes", sa.JSON))
    op.add_column("log", sa.Column("seat", sa.Integer))

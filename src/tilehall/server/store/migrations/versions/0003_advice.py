"""Par and hints."""

import sqlalchemy as sa
from alembic import op

revision = "tilehall_3"
down_revision = "tilehall_2"


def upgrade() -> None:
    op.create_table(
        "advice",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("route", sa.JSON, nullable=False),
    )

"""The level that played for a seat's bot when that bot failed."""

import sqlalchemy as sa
from alembic import op

revision = "tilehall_6"
down_revision = "tilehall_5"


def upgrade() -> None:
    op.add_column("seats", sa.Column("fallback", sa.Text))

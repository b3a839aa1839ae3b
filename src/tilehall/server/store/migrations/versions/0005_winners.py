"""Who won, for the hall's list. It stays null for a game that ended before this."""

import sqlalchemy as sa
from alembic import op

revision = "tilehall_5"
down_revision = "tilehall_4"


def upgrade() -> None:
    op.add_column("tables", sa.Column("winners", sa.JSON(none_as_null=True)))

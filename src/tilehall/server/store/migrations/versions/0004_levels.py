"""The level of bot that a vote is for. From here on, a log may also hold requests for suggestions."""

import sqlalchemy as sa
from alembic import op

revision = "tilehall_4"
down_revision = "tilehall_3"


def upgrade() -> None:
    op.add_column("seats", sa.Column("proposed", sa.Text))

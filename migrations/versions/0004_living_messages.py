"""Columns for the message that shows a table, and for when to call a player who has not moved."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("message_id", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("remind_at", sa.BigInteger(), nullable=True))
    waiting = sa.text("remind_at IS NOT NULL")
    op.create_index(
        "tables_by_reminder", "tables", ["remind_at"], sqlite_where=waiting, postgresql_where=waiting
    )

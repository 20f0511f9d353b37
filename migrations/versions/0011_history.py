"""Each move keeps what it told, and a new table says where each hand or game begins."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("tables", sa.Column("last_history", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("moves", sa.Column("told", sa.JSON(), nullable=False, server_default="[]"))
    numbers = ("number", "channel_id", "first_move", "reader_id", "at")
    op.create_table(
        "histories",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column(
            "table_id", sa.BigInteger(), sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False
        ),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in numbers),
        sa.Column("game", sa.Text(), nullable=False),
    )
    op.create_index("histories_by_table", "histories", ["table_id", "number"], unique=True)
    op.create_index("histories_by_channel", "histories", ["channel_id", "game", "id"])

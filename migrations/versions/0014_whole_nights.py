"""A night belongs to one season's league, and a tournament remembers whom it turned away at its start."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("nights", sa.Column("season", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("tournaments", sa.Column("turned_away", sa.JSON(), nullable=False, server_default="[]"))
    op.execute(
        "UPDATE nights SET season = (SELECT season FROM servers WHERE id = server_id) WHERE NOT is_over"
    )

"""Release 0.1.0 let a NUL into a name or a note, which PostgreSQL would refuse in a restore."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        return
    for name, column in (("players", "name"), ("transfers", "note")):
        table = sa.table(name, sa.column("id"), sa.column(column))
        has_nul = sa.func.instr(sa.cast(table.c[column], sa.BLOB), b"\0") > 0
        for key, text in connection.execute(sa.select(table).where(has_nul)).all():
            connection.execute(table.update().filter_by(id=key).values({column: text.replace("\0", "")}))

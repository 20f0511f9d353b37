"""Brings a database to this release's schema."""

from functools import cache

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot import shipped
from bot.store import schema
from bot.store.errors import Unusable

MIGRATION_LOCK = 0x7A9E7E
# Every schema has these. A revision alone proves nothing: other programs number theirs from 0001 too.
ALWAYS_THERE = {"servers", "players", "transfers", "erasures"}
# SQL_ASCII converts nothing, so it keeps UTF-8 as it is given.
ENCODINGS = ("UTF8", "SQL_ASCII")


def _config(connection: sa.Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    return config


@cache
def _revisions() -> list[str]:
    """This release's, the newest first. Alembic reads every migration's source to find them."""
    return [script.revision for script in ScriptDirectory.from_config(_config(None)).walk_revisions()]


def revision(connection: sa.Connection) -> str | None:
    """The database's revision, None if it has none. Another program's, or a newer release's, is refused."""
    heads = MigrationContext.configure(connection).get_current_heads()
    if not heads:
        return None
    if len(heads) > 1 or not ALWAYS_THERE.issubset(sa.inspect(connection).get_table_names()):
        raise Unusable("it belongs to another program, so give Tapete a database of its own; it is untouched")
    [current] = heads
    if current not in _revisions():
        raise Unusable(f"it is from a newer release (schema {current}), so upgrade Tapete; it is untouched")
    return current


def require_readable(connection: sa.Connection) -> str:
    """For commands that only read, and so cannot migrate. Returns the revision."""
    current = revision(connection)
    if current is None:
        raise Unusable("it holds no Tapete data")
    return current


def is_up_to_date(connection: sa.Connection) -> bool:
    return require_readable(connection) == _revisions()[0]


def upgrade(connection: sa.Connection, to: str = "head") -> None:
    """Call it in a writer's transaction: a second process then waits, and finds nothing left to do."""
    if connection.dialect.name == "postgresql":
        _require_unicode(connection)
        connection.execute(sa.text("SET LOCAL lock_timeout = 0"))
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    current = revision(connection)
    if current is None:
        _require_free_names(connection)
    if current != _revisions()[0]:
        command.upgrade(_config(connection), to)


def _require_unicode(connection: sa.Connection) -> None:
    encoding = connection.scalar(sa.text("SHOW server_encoding"))
    if encoding not in ENCODINGS:
        raise Unusable(
            f"its encoding is {encoding}, which cannot hold every player's name; "
            "make one with `createdb --encoding=UTF8 --template=template0`"
        )


def _require_free_names(connection: sa.Connection) -> None:
    for name in sa.inspect(connection).get_table_names():
        if name in schema.metadata.tables:
            raise Unusable(
                f"another program has a table called {name} there, so give Tapete a database of its own"
            )

"""What can go wrong with the database, sorted by what the caller should do about it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, SQLAlchemyError, StatementError


class StoreError(Exception):
    """The database cannot be used. The message is one line and holds no stored data."""


class Unusable(StoreError):
    """The address, or the database that it names, is the wrong one. Trying again would not help."""


class Conflict(StoreError):
    """Somebody else wrote first, or the connection dropped: read again and decide again."""


class Disconnected(Conflict):
    """The connection was lost, so a write may have been committed or not."""


class Rejected(StoreError):
    """The database works, but will never take this change. That is a fault in the bot."""


class Locked(StoreError):
    """Another connection to PostgreSQL holds a row or a table that the statement needs."""


SQLITE_RACES = {"SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_UNIQUE", "SQLITE_CONSTRAINT_FOREIGNKEY"}
POSTGRES_STATES: dict[str, type[StoreError]] = {
    "23503": Conflict,  # foreign_key_violation
    "23505": Conflict,  # unique_violation
    "40001": Conflict,  # serialization_failure
    "40P01": Conflict,  # deadlock_detected
    "55P03": Locked,  # lock_not_available
    "25P03": Disconnected,  # idle_in_transaction_session_timeout
    "57P01": Disconnected,  # admin_shutdown
    "57P02": Disconnected,  # crash_shutdown
}
NOT_NULL_VIOLATION = "23502"
DATA_EXCEPTIONS, CONSTRAINT_VIOLATIONS, LIMITS_EXCEEDED = "22", "23", "54"
# bot/store/writes.py turns a stale version into NULL.
VERSION = "version"


@contextmanager
def translated() -> Iterator[None]:
    """Drivers quote the failing row, secrets and all, after their first line. That goes no further."""
    try:
        yield
    except sqlite3.Error as error:
        raise _from_sqlite(error) from None
    except DBAPIError as error:
        if isinstance(error.orig, sqlite3.Error):
            raise _from_sqlite(error.orig) from None
        raise _from_postgres(error) from None
    except StatementError as error:
        raise Rejected(f"a value cannot be stored ({type(error.orig).__name__})") from None
    except Exception as error:
        # SQLAlchemy does not wrap what asyncpg raises while connecting.
        if isinstance(error, SQLAlchemyError | OSError) or type(error).__module__.startswith("asyncpg"):
            raise StoreError(_first_line(error)) from None
        raise


def _from_sqlite(error: sqlite3.Error) -> StoreError:
    message = _first_line(error)
    if not isinstance(error, sqlite3.IntegrityError | sqlite3.DataError):
        return StoreError(message)
    name = getattr(error, "sqlite_errorname", "")
    stale = name == "SQLITE_CONSTRAINT_NOTNULL" and message.endswith(f".{VERSION}")
    return Conflict(message) if stale or name in SQLITE_RACES else Rejected(message)


def _from_postgres(error: DBAPIError) -> StoreError:
    message = _first_line(error.orig)
    state = getattr(error.orig, "sqlstate", None) or ""
    column = getattr(error.orig and error.orig.__cause__, "column_name", None)
    if error.connection_invalidated:
        return Disconnected(message)
    if state == NOT_NULL_VIOLATION and column == VERSION:
        return Conflict(message)
    if state in POSTGRES_STATES:
        return POSTGRES_STATES[state](message)
    if state.startswith(DATA_EXCEPTIONS):  # these quote the value in their first line
        return Rejected(f"a value cannot be stored (SQLSTATE {state})")
    if state.startswith((CONSTRAINT_VIOLATIONS, LIMITS_EXCEEDED)):
        return Rejected(message)
    return StoreError(message)


def _first_line(error: BaseException | None) -> str:
    return str(error).partition("\n")[0] or type(error).__name__

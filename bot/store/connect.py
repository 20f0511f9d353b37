"""From a database's address to engines for SQLite and PostgreSQL, set up so that both behave alike.

No refusal quotes the address, since any part may be a piece of a password.
"""

import os
import re
import ssl
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode

import orjson
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.errors import StoreError, Unusable

SQLITE, POSTGRESQL = "sqlite+aiosqlite", "postgresql+asyncpg"
SCHEME = re.compile(r"(?P<kind>sqlite|postgres|postgresql)(\+\w+)?://", re.IGNORECASE | re.ASCII)
# Signs that the last "@" is not the one before the host: a path or parameters come earlier.
AMBIGUOUS = re.compile(r"^[^:]*[/?]|@[^@]*[/?]|(/[^/?]*|:\d+)\?\w+=")
HOST_AND_PORT = re.compile(r"(\[[^\]]+\]|[^:\[\]]*)(:[0-9]{0,5})?")
# The driver would send these to the server as settings. Tapete has time limits of its own, and speaks UTF-8.
IGNORED = re.compile(
    r"(keepalives\w*|\w+_timeout|client_encoding|fallback_application_name|prepared_statement_cache_size)=.*"
    r"|(channel_binding|gssencmode)=(disable|prefer)|sslcompression=.*|sslsni=1|pgbouncer=false"
)

SQLITE_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
WAIT_SECONDS = 5
NEW_FILE_MODE = 0o600
"""For its owner alone, since it holds the secrets of decks in play."""
JSON: dict[str, Any] = {
    "json_serializer": lambda value: orjson.dumps(value).decode(),
    "json_deserializer": orjson.loads,
}


def parse_url(text: str) -> sa.URL:
    scheme = SCHEME.match(text := text.strip())
    if not scheme or not unquote(text).isprintable():
        raise Unusable("the address is neither sqlite:///FILE nor postgresql://USER@HOST/NAME")
    rest = text[scheme.end() :]
    return _sqlite_url(rest) if scheme["kind"].lower() == "sqlite" else _postgresql_url(rest)


def file_url(path: Path) -> sa.URL:
    return sa.URL.create(SQLITE, database=str(path))


def is_sqlite(url: sa.URL) -> bool:
    return url.get_backend_name() == "sqlite"


def describe(url: sa.URL) -> str:
    """Which database it is, for logs and messages: no user, password or parameter."""
    if is_sqlite(url):
        return str(Path(str(url.database)).absolute())
    hosts_and_name = str(url.query["place"]).rpartition("@")[2]
    return f"in PostgreSQL at {hosts_and_name}"


def driver_options(url: sa.URL) -> dict[str, Any]:
    """What the driver must be told besides the address."""
    return {} if is_sqlite(url) else {"async_creator_fn": _connect_to_postgresql}


def _sqlite_url(rest: str) -> sa.URL:
    # Tapete sets SQLite's options itself, so those after a "?" are dropped.
    host, _, file = unquote(rest.partition("?")[0]).partition("/")
    if host or file in ("", ":memory:"):
        raise Unusable("the address names no file: write sqlite:///FILE, or sqlite:////FOLDER/FILE")
    return sa.URL.create(SQLITE, database=file)


def _postgresql_url(rest: str) -> sa.URL:
    """It only carries the address to the driver. The last "@" ends the password, which needs no escaping."""
    credentials, _, place = rest.rpartition("@")
    place, _, query = place.partition("?")
    hosts = place.partition("/")[0].split(",")
    if AMBIGUOUS.search(credentials) or not all(map(HOST_AND_PORT.fullmatch, hosts)):
        raise Unusable(
            "the address is not USER:PASSWORD@HOST:PORT/NAME, or can be read in two ways: "
            "in a password or a parameter, write @ as %40, / as %2F, ? as %3F and & as %26"
        )
    user, _, password = (quote(unquote(part), safe="") for part in credentials.partition(":"))
    parameters = "&".join(pair for pair in query.split("&") if not IGNORED.fullmatch(pair))
    return sa.URL.create(POSTGRESQL, query={"place": f"{user}:{password}@{place}", "query": parameters})


async def _connect_to_postgresql(place: str, query: str, timeout: float) -> Any:
    import asyncpg  # an optional extra

    parameters = dict(parse_qsl(query.replace("+", "%2B")))
    if spelled_otherwise := parameters.pop("ssl", ""):
        parameters["sslmode"] = spelled_otherwise.replace("true", "require")
    # asyncpg never turns to the system's certificates by itself.
    root = parameters.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    verifies = (parameters.get("sslmode") or os.environ.get("PGSSLMODE")) == "verify-full"
    has_root = root or os.access(Path("~/.postgresql/root.crt").expanduser(), os.R_OK)
    context = ssl.create_default_context() if root == "system" or (verifies and not has_root) else None
    if context:
        context.set_alpn_protocols(["postgresql"])
    try:
        return await asyncpg.connect(
            f"postgresql://{place}?{urlencode(parameters)}", ssl=context, timeout=timeout
        )
    except (ValueError, OverflowError, asyncpg.UndefinedObjectError) as error:  # a refused certificate too
        raise Unusable(f"its address or its certificate was refused: {error}".partition("\n")[0]) from None


def reader(url: sa.URL) -> AsyncEngine:
    """For single statements, which need no transaction."""
    engine = _engine(url, None, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True, pool_size=4)
    if is_sqlite(url):
        sa.event.listen(engine.sync_engine, "connect", _forbid_writes)
    return engine


def writer(url: sa.URL, connections: int = 1) -> AsyncEngine:
    """SQLite takes its write lock at the start, since a transaction that upgrades later may just fail."""
    if is_sqlite(url):
        with suppress(OSError):  # it is there already, or SQLite will say why it cannot be
            Path(str(url.database)).touch(NEW_FILE_MODE, exist_ok=False)
    return _engine(url, "BEGIN IMMEDIATE", pool_size=connections)


def snapshot(url: sa.URL) -> AsyncEngine:
    """For many reads that must see one instant, while the bot goes on writing. It cannot write."""
    if not is_sqlite(url):
        options = {"postgresql_readonly": True}
        return _engine(url, None, pool_size=1, isolation_level="REPEATABLE READ", execution_options=options)
    engine = _engine(_leaving_no_trace(url), "BEGIN", pool_size=1)
    sa.event.listen(engine.sync_engine, "connect", _forbid_writes)
    return engine


def _leaving_no_trace(url: sa.URL) -> sa.URL:
    """The address under which SQLite reads a file and leaves its folder as it was."""
    file = Path(str(url.database)).resolve()
    if not file.is_file():
        raise StoreError(f"there is no file {url.database}")
    if Path(f"{file}-wal").exists():
        access = {"mode": "ro"}  # otherwise the last to close would move the log into the file
    elif os.access(file, os.W_OK) and os.access(file.parent, os.W_OK):
        access = {"mode": "rw"}  # under "ro", SQLite makes its two side files and cannot remove them
    else:
        access = {"immutable": "1"}  # nobody has it open, and this needs no side files
    return url.set(database=file.as_uri(), query=access | {"uri": "true"})


def _forbid_writes(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA query_only=ON")
    cursor.close()


def _engine(url: sa.URL, sqlite_begin: str | None, **options: Any) -> AsyncEngine:
    try:
        engine = create_async_engine(
            url,
            connect_args={"timeout": WAIT_SECONDS} | driver_options(url),
            max_overflow=0,
            hide_parameters=True,
            **JSON,
            **options,
        )
    except ImportError:
        raise Unusable('PostgreSQL needs the "postgres" extra: pip install ".[postgres]"') from None
    if is_sqlite(url):
        sa.event.listen(engine.sync_engine, "connect", _prepare_sqlite)
        if sqlite_begin:
            sa.event.listen(engine.sync_engine, "begin", lambda each: each.exec_driver_sql(sqlite_begin))
    else:
        sa.event.listen(engine.sync_engine, "connect", _prepare_postgres)
        sa.event.listen(engine.sync_engine, "close", _hang_up)
    return engine


def _prepare_postgres(connection: Any, _: object) -> None:
    # PgBouncer refuses a connection that names this setting as it opens.
    connection.run_async(lambda driver: driver.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'"))


def _hang_up(connection: Any, _: object) -> None:
    """asyncpg's own way to close waits for the server, which on a silent connection is for ever."""
    connection.driver_connection.terminate()


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()

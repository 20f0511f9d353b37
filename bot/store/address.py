"""Reading a database's address. No refusal quotes it, since any part may be a piece of a password."""

import ipaddress
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import sqlalchemy as sa

from bot.store import libpq
from bot.store.errors import Unusable

SQLITE, POSTGRESQL = "sqlite+aiosqlite", "postgresql+asyncpg"
DEFAULT_PORT = "5432"
SCHEME = re.compile(r"(?P<kind>sqlite|postgres|postgresql)(\+\w+)?://", re.IGNORECASE | re.ASCII)
HOST_AND_PORT = re.compile(r"(\[(?P<ipv6>[^\]]+)\]|(?P<name>[^:\[\]]*))(:(?P<port>[0-9]{0,5}))?")
# Signs that the last "@" is not the one before the host: a path or parameters come earlier.
AMBIGUOUS = re.compile(r"^[^:]*[/?]|@[^@]*[/?]|(/[^/?]*|:\d+)\?\w+=")
ESCAPING = "in a password or a parameter, write @ as %40, / as %2F, ? as %3F and & as %26"


def parse_url(text: str) -> sa.URL:
    text = text.strip()
    scheme = SCHEME.match(text)
    if not scheme:
        raise Unusable("the address is neither sqlite:///FILE nor postgresql://USER@HOST/NAME")
    if re.search(r"[\x00-\x1f\ud800-\udfff]", unquote(text)):
        raise Unusable("the address holds a control character, or bytes that are not text")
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
    host = url.query.get("host", "its default host")
    port = f", port {url.query['port']}" if "port" in url.query else ""
    return f"{url.database or 'the default database'} in PostgreSQL at {host}{port}"


def driver_options(url: sa.URL) -> dict[str, Any]:
    """What the driver must be told besides the address."""
    return {} if is_sqlite(url) else {"async_creator_fn": libpq.connect}


def _sqlite_url(rest: str) -> sa.URL:
    # Tapete sets SQLite's options itself, so those after a "?" are dropped.
    host, _, file = unquote(rest.partition("?")[0]).partition("/")
    if host or file in ("", ":memory:"):
        raise Unusable("the address names no file: write sqlite:///FILE, or sqlite:////FOLDER/FILE")
    return sa.URL.create(SQLITE, database=file)


def _postgresql_url(rest: str) -> sa.URL:
    # The last "@" ends the password, so that one typed without escaping works.
    credentials, _, place = rest.rpartition("@")
    if AMBIGUOUS.search(credentials):
        raise Unusable(f"the address can be read in two ways: {ESCAPING}")
    user, _, password = credentials.partition(":")
    place, _, query = place.partition("?")
    hosts, _, name = place.partition("/")
    given = {"user": unquote(user), "password": unquote(password), "dbname": unquote(name)}
    given |= _hosts_and_ports(hosts.split(","))
    parameters = {key: value for key, value in given.items() if value} | libpq.read_parameters(query)
    _pair_hosts_with_ports(parameters)
    user, password, name = (parameters.pop(each, "") for each in ("user", "password", "dbname"))
    return sa.URL.create(POSTGRESQL, user or None, password or None, database=name or None, query=parameters)


def _hosts_and_ports(places: list[str]) -> dict[str, str]:
    """As libpq's two lists."""
    hosts, ports = [], []
    for place in places:
        found = HOST_AND_PORT.fullmatch(place)
        if not found:
            raise Unusable(f"the address has no HOST or HOST:PORT after USER:PASSWORD@; {ESCAPING}")
        hosts.append(unquote(found["ipv6"] or found["name"]))
        ports.append(found["port"])
    if not any(ports):
        return {"host": ",".join(hosts)}
    return {"host": ",".join(hosts), "port": ",".join(port or DEFAULT_PORT for port in ports)}


def _pair_hosts_with_ports(parameters: dict[str, str]) -> None:
    hosts = parameters["host"].split(",") if "host" in parameters else []
    ports = parameters["port"].split(",") if "port" in parameters else []
    if not all(map(_is_host, hosts)):
        raise Unusable("the address's host is neither a name, an IP address nor a socket's folder")
    if not all(re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 65536 for port in ports):
        raise Unusable("the address's port is not a number from 1 to 65535")
    if len(ports) > 1 and len(ports) != len(hosts):
        raise Unusable("the address needs one port for each host")
    if len(hosts) > 1 and len(ports) < 2:
        parameters["port"] = ",".join((ports or [DEFAULT_PORT]) * len(hosts))


def _is_host(host: str) -> bool:
    if host.startswith("/"):
        return True
    try:
        if ":" in host:
            return ipaddress.ip_address(host).version == 6
        return len(host) < 256 and bool(re.fullmatch(rb"[\w.-]+", host.encode("idna")))
    except ValueError:
        return False

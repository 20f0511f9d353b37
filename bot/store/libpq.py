"""The parameters that hosting providers put in a PostgreSQL address, and how asyncpg is given them."""

import os
import re
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlencode

from bot.store.errors import StoreError, Unusable

TLS_VERSIONS = ("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3")
CHOICES = {
    "sslmode": ("disable", "allow", "prefer", "require", "verify-ca", "verify-full"),
    "sslnegotiation": ("postgres", "direct"),
    "ssl_min_protocol_version": TLS_VERSIONS,
    "ssl_max_protocol_version": TLS_VERSIONS,
    "target_session_attrs": ("any", "read-write", "read-only", "primary", "standby", "prefer-standby"),
    "gsslib": ("gssapi", "sspi"),
}
FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# asyncpg reads these from an address of its own. Most have no keyword argument.
FOR_ASYNCPG = {
    *CHOICES,
    *FILES,
    "sslpassword",
    "passfile",
    "service",
    "krbsrvname",
    "application_name",
    "options",
}
FOR_SQLALCHEMY = {"host", "port", "user", "password", "dbname", "prepared_statement_cache_size"}
OTHER_SPELLINGS = {"ssl": "sslmode", "database": "dbname"}
# Tapete has time limits of its own, and always speaks UTF-8.
IGNORED = re.compile(
    r"keepalives(_idle|_interval|_count)?|(connect|command|tcp_user)_timeout|client_encoding"
    r"|fallback_application_name|sslcompression"
)
# The values under which asyncpg does what is asked, and what to do about any other.
LIMITED = {
    "channel_binding": (
        ("disable", "prefer"),
        "remove it and write sslmode=verify-full, which also proves who the server is",
    ),
    "gssencmode": (("disable", "prefer"), "remove it and write sslmode=verify-full"),
    "sslsni": (("1",), "remove it"),
    "pgbouncer": (("false",), "use the provider's direct address, or its pooler in session mode, without it"),
}


def read_parameters(query: str) -> dict[str, str]:
    parameters: dict[str, str] = {}
    for pair in filter(None, query.split("&")):
        name, _, value = map(unquote, pair.partition("="))
        name = OTHER_SPELLINGS.get(name, name)
        if name == "host" and name in parameters:
            raise Unusable("the address gives host twice: write HOST:PORT,HOST:PORT after the @")
        if name in FOR_ASYNCPG or name in FOR_SQLALCHEMY:
            parameters[name] = "require" if (name, value) == ("sslmode", "true") else value
        elif name in LIMITED:
            harmless, advice = LIMITED[name]
            if value not in harmless:
                raise Unusable(f"Tapete cannot do what the address's {name} asks: {advice}")
        elif not IGNORED.fullmatch(name):
            raise _unknown(name, after_password=any("password" in each for each in parameters))
    parameters = {name: value for name, value in parameters.items() if value}
    _check_values(parameters)
    return parameters


def _unknown(name: str, after_password: bool) -> Unusable:
    if after_password or not re.fullmatch(r"[\w.-]{1,40}", name):
        return Unusable("the address has a parameter that Tapete does not know; in a value, write & as %26")
    return Unusable(f"Tapete does not know the address's parameter {name}: remove it")


def _check_values(parameters: dict[str, str]) -> None:
    for name, choices in CHOICES.items():
        if parameters.get(name, choices[0]) not in choices:
            raise Unusable(f"the address's {name} must be one of {', '.join(choices)}")
    if not re.fullmatch("[0-9]{1,9}", parameters.get("prepared_statement_cache_size", "0")):
        raise Unusable("the address's prepared_statement_cache_size must be a number")
    if parameters.get("sslrootcert") == "system" and parameters.get("sslmode") not in (None, "verify-full"):
        raise Unusable("the address's sslrootcert=system needs sslmode=verify-full")


async def connect(**arguments: Any) -> Any:
    """`asyncpg.connect`, for SQLAlchemy, which hands over an address's parameters as keyword arguments."""
    import asyncpg  # an optional extra

    parameters = {name: arguments.pop(name) for name in FOR_ASYNCPG & arguments.keys()}
    try:
        if _trusts_the_system(parameters):
            arguments["ssl"] = _system_context(parameters)
        _find_files(parameters)
        return await asyncpg.connect(f"postgresql://?{urlencode(parameters)}", **arguments)
    except asyncpg.ClientConfigurationError as error:
        raise Unusable(str(error).partition("\n")[0]) from None
    except ssl.SSLCertVerificationError as error:
        raise Unusable(
            f"its certificate was refused ({error.verify_message.rstrip('.')}): "
            "check the host's name, and give the provider's certificate as sslrootcert=FILE"
        ) from None
    except ssl.SSLError as error:
        suspects = ", ".join(name for name in FILES if name in parameters) or "sslmode"
        raise StoreError(f"TLS failed ({error.strerror}): check the address's {suspects}") from None


def _trusts_the_system(parameters: dict[str, str]) -> bool:
    """When asked to, and under verify-full when there is no other root certificate to go by."""
    if root := parameters.get("sslrootcert") or os.environ.get("PGSSLROOTCERT"):
        return root == "system"
    mode = parameters.get("sslmode") or os.environ.get("PGSSLMODE")
    return mode == "verify-full" and not _is_readable("~/.postgresql/root.crt")


def _system_context(parameters: dict[str, str]) -> ssl.SSLContext:
    for name in ("sslcert", "sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version"):
        if name in parameters:  # asyncpg would pass over it in silence
            raise Unusable(f"the address's {name} needs sslrootcert=FILE beside it")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    return context


def _find_files(parameters: dict[str, str]) -> None:
    for name in FILES:
        file = parameters.get(name)
        if file and file != "system":
            if not _is_readable(file):
                raise Unusable(f"the address's {name} names {file}, which cannot be read")
            parameters[name] = str(Path(file).expanduser())


def _is_readable(file: str) -> bool:
    try:
        with Path(file).expanduser().open("rb"):
            return True
    except (OSError, RuntimeError):  # the second, for a user with no home
        return False

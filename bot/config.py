"""Settings, from the environment or a `.env` file in the working folder."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    WebsocketUrl,
    field_validator,
    model_validator,
)

ASSIGNMENT = re.compile(r"(?:export\s+)?(?P<name>\w+)\s*=(?P<value>.*)")
QUOTED = re.compile(r"""(?P<quote>["'])(?P<value>.*?)(?P=quote)\s*(?P<comment>#.*)?""")
COMMENT = re.compile(r"\s(?P<comment>#.*)")
UNREADABLE = "\N{REPLACEMENT CHARACTER}"

Warn = Callable[[str], object]

ENV_FILE = Path(".env")


class ConfigError(Exception):
    """One line that says what to change. It never quotes a value, which may be a secret."""


class BadToken(ConfigError):
    """There is a token, but it will not do."""


def read_token(given: str) -> str:
    token = given.strip().removeprefix("Bot ")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise BadToken(
            "The token has spaces, quotes or other stray characters: copy it into DISCORD_TOKEN again."
        )
    return token


def read_text(file: Path) -> str:
    """As UTF-8 or UTF-16, whichever it is."""
    data = file.read_bytes()
    return data.decode(json.detect_encoding(data), errors="replace")


def read_variables(file: Path, ours: set[str], warn: Warn) -> dict[str, str]:
    """By upper-case name, and as typed: python-dotenv would expand `${x}`, and the `\\t` of a Windows path.

    Other programs may share the file, so only a value of `ours` must be sound.
    """
    variables = {}
    for number, line in enumerate(map(str.strip, read_text(file).splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        found = ASSIGNMENT.fullmatch(line)
        if not found:
            warn(f"Line {number} of {file} is ignored: write NAME=value, and save the file as UTF-8.")
            continue
        name, value = found["name"].upper(), unquoted(found["value"])
        where = f"Line {number} of {file} ({name})"
        if name in ours:
            if value is None:
                raise ConfigError(f"{where} must end with the quote that opens its value.")
            if UNREADABLE in value:
                raise ConfigError(f"{where} cannot be read: save the file as UTF-8.")
        variables[name] = value or ""
    return variables


def unquoted(typed: str) -> str | None:
    """None if a quote is left open."""
    if not typed.strip().startswith(('"', "'")):
        return COMMENT.sub("", typed).strip()
    quoted = QUOTED.fullmatch(typed.strip())
    return quoted["value"] if quoted else None


def _variable(field: str) -> str:
    return field.upper() if field.startswith("discord_") else f"TAPETE_{field.upper()}"


class Config(BaseModel):
    model_config = ConfigDict(alias_generator=_variable)

    discord_token: SecretStr = SecretStr("")
    discord_token_file: Path | None = None
    database_url: str = Field("sqlite+aiosqlite:///tapete.db", repr=False)
    api_url: HttpUrl | None = None
    gateway_url: WebsocketUrl | None = None
    proxy_url: HttpUrl | None = Field(None, repr=False)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: list[int] | None = None
    http_port: int | None = Field(None, ge=1, le=65535)
    http_host: str = "127.0.0.1"
    rate_limit: int = Field(30, ge=1)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    games: list[Path] = []
    betting: Literal["on", "off"] = "on"

    @field_validator("games", mode="before")
    @classmethod
    def _read_folders(cls, value: str) -> list[Path]:
        return _folders(value)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_list(cls, value: object) -> object:
        return re.findall(r"[^\s,\[\]]+", value) if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _read_level(cls, value: str) -> str:
        level = value.strip().lower()
        return "warning" if level == "warn" else level

    @field_validator("betting", mode="before")
    @classmethod
    def _read_switch(cls, value: str) -> str:
        return value.strip().lower()

    @field_validator("proxy_url")
    @classmethod
    def _names_only_a_host(cls, url: HttpUrl) -> HttpUrl:
        """Otherwise a piece of the password may have been taken for the host, which errors show."""
        if url.path != "/" or url.query is not None or url.fragment is not None:
            raise ValueError("write http://USER:PASSWORD@HOST:PORT, with / as %2F, ? as %3F and # as %23")
        return url

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and not all(0 <= each < (self.shard_count or 0) for each in self.shard_ids):
            raise ValueError("TAPETE_SHARD_IDS needs TAPETE_SHARD_COUNT, and each id must be below it")
        return self

    def token(self) -> str:
        token = self.discord_token.get_secret_value()
        if not token and (file := self.discord_token_file):
            try:
                token = read_text(file)
            except (OSError, UnicodeError):  # the second, for a path that the locale cannot spell
                raise ConfigError(f"DISCORD_TOKEN_FILE names {file}, which cannot be read.") from None
        if not token.strip():
            raise ConfigError(
                "No token: run `tapete setup` or set DISCORD_TOKEN (see docs/setup.md). "
                "`tapete play` needs none."
            )
        return read_token(token)


PLAYGROUND_FILE = "tapete-play.db"
VARIABLES = set(map(_variable, Config.model_fields))


def load_config(warn: Warn) -> Config:
    """`warn` is told of whatever looks like a setting and has no effect."""
    given = [*_read_env_file(warn).items(), *os.environ.items()]
    variables = {name.upper(): value for name, value in given if value}
    unknown = [name for name in sorted(variables.keys() - VARIABLES) if name.startswith("TAPETE_")]
    if "DATABASE_URL" in variables and "TAPETE_DATABASE_URL" not in variables:
        unknown.append("DATABASE_URL")
    if unknown:
        warn(f"Tapete does not read {', '.join(unknown)}: docs/setup.md lists its variables.")
    try:
        return Config.model_validate(variables)
    except ValidationError as error:
        # Only the name and the complaint: the value may be a secret.
        first = error.errors()[0]
        name = "".join(f"{part}: " for part in first["loc"][:1])
        raise ConfigError(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None


def load_game_folders(warn: Warn) -> list[Path]:
    """TAPETE_GAMES alone, for the playground: the other variables may be a real bot's."""
    return _folders(os.environ.get("TAPETE_GAMES") or _read_env_file(warn).get("TAPETE_GAMES", ""))


def _folders(listed: str) -> list[Path]:
    """Separated as in PATH."""
    return [Path(each.strip()).expanduser() for each in listed.split(os.pathsep) if each.strip()]


def _read_env_file(warn: Warn) -> dict[str, str]:
    try:
        if not ENV_FILE.exists() or ENV_FILE.is_dir():  # a virtual environment may have that name
            return {}
        return read_variables(ENV_FILE, VARIABLES, warn)
    except OSError as error:
        raise ConfigError(f"{ENV_FILE} cannot be read: {error.strerror}.") from None

"""Settings, from the environment or a `.env` file in the working folder."""

import codecs
import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    WebsocketUrl,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ENV_FILE = Path(".env")


class ConfigError(Exception):
    """One line that says what to change. Starting again without the change would not help."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TAPETE_", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    discord_token_file: Path | None = Field(None, validation_alias="DISCORD_TOKEN_FILE")
    database_url: str = Field("sqlite+aiosqlite:///tapete.db", repr=False)
    api_url: HttpUrl | None = None
    gateway_url: WebsocketUrl | None = None
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    http_port: int | None = Field(None, ge=1, le=65535)
    http_host: str = "127.0.0.1"
    rate_limit: int = Field(30, ge=1)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_list(cls, value: object) -> object:
        return re.findall(r"[^\s,\[\]]+", value) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and not all(0 <= each < (self.shard_count or 0) for each in self.shard_ids):
            raise ValueError("TAPETE_SHARD_IDS needs TAPETE_SHARD_COUNT, and each id must be below it")
        return self

    def token(self) -> str:
        token = self.discord_token.get_secret_value()
        if not token and (file := self.discord_token_file):
            try:
                token = file.read_text(_encoding(file))
            except (OSError, UnicodeError):
                raise ConfigError(f"DISCORD_TOKEN_FILE names {file}, which cannot be read as text.") from None
        token = token.strip().removeprefix("Bot ")
        if not token:
            raise ConfigError(
                "No token: set DISCORD_TOKEN (see docs/setup.md), or try `tapete play`, which needs none."
            )
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise ConfigError(
                "The token has spaces, quotes or other stray characters: copy it into DISCORD_TOKEN again."
            )
        return token


def load_settings() -> Settings:
    try:
        return Settings(
            _env_file=ENV_FILE, _env_file_encoding=_encoding(ENV_FILE) if ENV_FILE.is_file() else None
        )
    except (OSError, UnicodeError):
        raise ConfigError(
            f"{ENV_FILE} cannot be read: check its permissions, and save it as UTF-8."
        ) from None
    except ValidationError as error:
        # Only the name and the complaint: the value may be a secret.
        first = error.errors()[0]
        name = "".join(f"TAPETE_{part}: ".upper() for part in first["loc"][:1])
        raise ConfigError(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None


def _encoding(file: Path) -> str:
    """Windows editors and PowerShell start a file with a byte-order mark."""
    return (
        "utf-16" if file.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    )

"""What a host can mend ends in one line and an exit status, not a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import aiohttp
import discord
import typer

from bot.chat.startup import SyncRefused
from bot.config import ConfigError
from bot.engine import RuleError
from bot.engine.environment import ImageError
from bot.store.errors import StoreError, Unusable

BAD_CONFIG = 78  # sysexits' EX_CONFIG, on which the systemd unit does not restart
NOT_SQLITE = "file is not a database"  # SQLite's own words


def warn(warning: str) -> None:
    typer.echo(f"Warning: {warning}", err=True)


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


@contextmanager
def in_one_line(
    attempt: str = "use the database", advice: str = "Check TAPETE_DATABASE_URL."
) -> Iterator[None]:
    """`attempt` and `advice` go round the cause when it is the store that fails."""
    try:
        yield
    except ConfigError as error:
        fail(str(error), BAD_CONFIG)
    except ImageError as error:
        advice = "set TMPDIR to a folder with room, and with only ASCII in its path"
        fail(f"Cannot use the temporary folder ({error}): {advice}.", BAD_CONFIG)
    except RuleError as error:
        fail(f"The rules are broken: {error}", BAD_CONFIG)
    except (StoreError, PermissionError) as error:
        permanent = isinstance(error, Unusable) or str(error) == NOT_SQLITE
        fail(f"Cannot {attempt}: {error}. {advice}", BAD_CONFIG if permanent else 1)
    except SyncRefused as error:
        fail(str(error), BAD_CONFIG if error.permanent else 1)
    except (aiohttp.ClientError, discord.DiscordException, TimeoutError) as error:
        fail(_unreachable(error))


def _unreachable(error: Exception) -> str:
    """The error's own text may quote an address with a secret in it."""
    status = getattr(error, "status", None)
    cause = f"{type(error).__name__}, status {status}" if status else type(error).__name__
    if isinstance(error, aiohttp.ClientHttpProxyError | aiohttp.ClientProxyConnectionError) or status == 407:
        return f"Cannot reach Discord through the proxy ({cause}): check TAPETE_PROXY_URL."
    return f"Cannot reach Discord ({cause}): check the network, TAPETE_PROXY_URL and TAPETE_API_URL."

"""The `tapete` command."""

import asyncio
import io
import logging
import sys
import time
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer
from pydantic import HttpUrl, SecretStr, WebsocketUrl

from bot.check.command import check
from bot.cli_story import describe_table, tell
from bot.cli_verify import verify
from bot.config import Settings, load_game_folders, load_settings
from bot.failures import fail, in_one_line
from bot.games import load_games
from bot.host.replay import describe_replay
from bot.host.replay.story import latest_tables, story_of
from bot.host.restore import restore_afresh
from bot.logs import configure_logs
from bot.playground import terminal
from bot.playground.standin import StandIn
from bot.serve import serve, serve_until_signalled
from bot.store import backup as backups
from bot.store import dated
from bot.store.address import describe, parse_url
from bot.store.audit import audit as run_audit
from bot.store.database import Database

log = logging.getLogger(__name__)

# Pretty tracebacks would print local variables, the token among them.
app = typer.Typer(
    help="Table games for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

PLAYGROUND_DATABASE = "sqlite+aiosqlite:///tapete-play.db"
TABLES_LISTED = 20
PIPED_COMMANDS = 1000  # a pipe types faster than the rate limit lets people


def _warn(warning: str) -> None:
    typer.echo(f"Warning: {warning}", err=True)


def _database() -> tuple[str, str]:
    """Its address, and its name for messages."""
    with in_one_line():
        address = load_settings(_warn).database_url
        return address, describe(parse_url(address))


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"tapete {metadata.version('tapete')}")
        raise typer.Exit


@app.callback()
def before_any_command(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would otherwise have no suits or boards
            stream.reconfigure(encoding="utf-8", errors="replace")


@app.command()
def run() -> None:
    """Migrate the database, sync the commands if they changed, and serve Discord."""
    configure_logs("info")  # for warnings about the settings, which hold the real level
    with in_one_line():
        settings = load_settings(log.warning)
        url = parse_url(settings.database_url)
    configure_logs(settings.log_level)
    with in_one_line(f"use the database {describe(url)}"):
        backups.require_writable(url)
        asyncio.run(serve_until_signalled(settings))


@app.command()
def play() -> None:
    """Play with the same bot in this terminal, with no token and no network."""

    async def work() -> None:
        async with StandIn() as stand_in:
            # No other variable is read from the environment, which may name a real bot's token and database.
            settings = Settings.model_construct(
                discord_token=SecretStr(stand_in.token),
                database_url=PLAYGROUND_DATABASE,
                api_url=HttpUrl(stand_in.api_url),
                gateway_url=WebsocketUrl(stand_in.gateway_url),
                rate_limit=PIPED_COMMANDS,
                games=load_game_folders(_warn),
            )
            await serve(settings, lambda: terminal.play(stand_in))

    configure_logs("error")
    with in_one_line(advice="The playground keeps its chips in tapete-play.db, in this folder."):
        backups.require_writable(parse_url(PLAYGROUND_DATABASE))
        asyncio.run(work())


@app.command()
def migrate() -> None:
    """Bring the database to this release's schema."""
    address, name = _database()

    async def work() -> None:
        async with Database(address):
            typer.echo(f"The database {name} is up to date.")

    with in_one_line(f"use the database {name}"):
        backups.require_writable(parse_url(address))
        asyncio.run(work())


@app.command()
def backup(
    target: Annotated[Path, typer.Argument(help="A new file, or a folder for a file named after the time.")],
    keep: Annotated[
        int | None, typer.Option(min=1, help="Delete all but this many of the folder's dated backups.")
    ] = None,
) -> None:
    """Copy the database to a new SQLite file. The bot may be serving."""
    address, name = _database()
    file = target
    with in_one_line(f"back up {name} to {target}", "No backup was made."):
        if keep or target.is_dir():
            file = asyncio.run(dated.backup_into(address, target))
        else:
            asyncio.run(backups.backup(address, file))
    typer.echo(f"Backed up to {file}.")
    if keep:
        with in_one_line(f"delete the older backups in {target}", "The new one is whole."):
            for older in dated.delete_older(address, file, keep):
                typer.echo(f"Deleted {older}.")


@app.command()
def restore(file: Path) -> None:
    """Copy a backup into an empty SQLite or PostgreSQL database, and audit it."""
    address, name = _database()
    with in_one_line(f"restore {file} into {name}", "Nothing was restored."):
        called_off = asyncio.run(restore_afresh(file, address))
    typer.echo(f"Restored {file}.")
    typer.echo("Players may have seen its secrets since, so every table has a new one for its next deck.")
    if called_off:
        typer.echo(f"Card hands in play were called off and their chips paid back (tables: {called_off:,}).")
    _audit(address, name)


@app.command()
def audit() -> None:
    """Recompute every balance from the ledger. Exits 1 on any difference."""
    _audit(*_database())


def _audit(address: str, name: str) -> None:
    async def work() -> None:
        async with Database(address, read_only=True) as db:
            found = await run_audit(db)
        if found.faults:
            fail("\n".join(found.faults))
        typer.echo(f"Every balance agrees with the ledger (transfers: {found.transfers:,}).")

    with in_one_line(f"use the database {name}"):
        asyncio.run(work())


app.command()(verify)


@app.command()
def replay(
    table: Annotated[
        int | None, typer.Argument(help="Leave it out to list the latest.", min=1, max=2**63 - 1)
    ] = None,
    words: Annotated[bool, typer.Option("--words", help="Tell it in words, as its channel saw it.")] = False,
) -> None:
    """Run a stored table again, rule by rule. Exits 1 if it differs from what was stored."""
    address, name = _database()

    async def work() -> None:
        async with Database(address, read_only=True) as db:
            if table is None:
                for each in await latest_tables(db, TABLES_LISTED):
                    typer.echo(describe_table(each))
                return
            games = load_games(load_game_folders(lambda _: None))  # the settings have been warned of
            if words and (story := await story_of(db, games, table)):
                async for line in tell(story, games):
                    typer.echo(line)
                return
            report, same = await describe_replay(db, games, table, int(time.time()))
        typer.echo(report)
        raise typer.Exit(0 if same else 1)

    with in_one_line(f"use the database {name}"):
        asyncio.run(work())


app.command()(check)

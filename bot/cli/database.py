"""`tapete migrate`, `backup`, `restore` and `audit`."""

import asyncio
from pathlib import Path

import typer

from bot.cli.failures import fail, in_one_line, warn
from bot.config import load_config
from bot.host.restore import restore_afresh
from bot.store.audit import audit
from bot.store.backup import backup, backup_into, delete_older, require_writable
from bot.store.connect import describe, parse_url
from bot.store.database import Database


def configured() -> tuple[str, str]:
    """The database's address, and its name for messages."""
    with in_one_line():
        address = load_config(warn).database_url
        return address, describe(parse_url(address))


def migrate() -> None:
    address, name = configured()

    async def work() -> None:
        async with Database(address):
            typer.echo(f"The database {name} is up to date.")

    with in_one_line(f"use the database {name}"):
        require_writable(parse_url(address))
        asyncio.run(work())


def back_up(target: Path, keep: int | None) -> None:
    address, name = configured()
    file = target
    with in_one_line(f"back up {name} to {target}", "No backup was made."):
        if keep or target.is_dir():
            file = asyncio.run(backup_into(address, target))
        else:
            asyncio.run(backup(address, file))
    typer.echo(f"Backed up to {file}.")
    if keep:
        with in_one_line(f"delete the older backups in {target}", "The new one is whole."):
            for older in delete_older(address, file, keep):
                typer.echo(f"Deleted {older}.")


def restore(file: Path) -> None:
    address, name = configured()
    with in_one_line(f"restore {file} into {name}", "Nothing was restored."):
        called_off = asyncio.run(restore_afresh(file, address))
    typer.echo(f"Restored {file}.")
    typer.echo("Players may have seen its secrets since, so every table has a new one for its next deck.")
    if called_off:
        typer.echo(f"Card hands in play were called off and their chips paid back (tables: {called_off:,}).")
    run_audit(address, name)


def run_audit(address: str, name: str) -> None:
    async def work() -> None:
        async with Database(address, read_only=True) as db:
            found = await audit(db)
        if found.faults:
            fail("\n".join(found.faults))
        typer.echo(f"Every balance agrees with the ledger (transfers: {found.transfers:,}).")

    with in_one_line(f"use the database {name}"):
        asyncio.run(work())

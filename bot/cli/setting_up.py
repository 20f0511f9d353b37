"""`tapete setup`"""

import asyncio
import math
import os
import sys
import textwrap
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
import typer

from bot.chat.startup import LONGEST_REASON, invite_link
from bot.cli.application import Edit, left_to_the_portal, personal_link, wanted_edits
from bot.cli.env_file import EnvFile
from bot.cli.failures import fail, in_one_line, warn
from bot.config import ENV_FILE, BadToken, Config, ConfigError, load_config, read_token
from bot.serve import client_options, prepare_library

PORTAL = "https://discord.com/developers/applications"
LONGEST_SECONDS = 60
LONGEST_RATE_LIMIT_SECONDS = 30  # the least that discord.py takes


def set_up() -> None:
    with in_one_line():
        config = load_config(warn)
        prepare_library(config)
        token, application = _find_token(config)
        typer.echo(f"The token is that of {application.name}.")
        env_file = None if _has_a_token_file(config) else EnvFile(token)
        saving = env_file.changes() if env_file else []
        edits = wanted_edits(application)
        _announce([*saving, *(edit.summary for edit in edits)])
        if env_file and saving:  # first, so that a refusal does not cost the token, which is shown only once
            env_file.save()
        if edits:
            asyncio.run(_send(config, token, edits))
    typer.echo(f"\nOnly the portal can change these, at {PORTAL}/{application.id}")
    _list(left_to_the_portal(application))
    typer.echo("\nStart the bot with `tapete run`. Then invite it with this link, and type /house test:")
    typer.echo(invite_link(application.id))
    typer.echo("\nTo play in your own chats, install it for yourself:")
    typer.echo(personal_link(application))


def _has_a_token_file(config: Config) -> bool:
    return bool(config.discord_token_file and not config.discord_token.get_secret_value())


def _find_token(config: Config) -> tuple[str, discord.AppInfo]:
    """One that is typed goes into `.env`, so it can stand in only for one that came from there."""
    if _has_a_token_file(config):
        return _checked(config, config.token(), "The token in the file that DISCORD_TOKEN_FILE names")
    given = config.discord_token.get_secret_value()
    if os.environ.get("DISCORD_TOKEN"):
        return _checked(config, given, "The token in the environment's DISCORD_TOKEN")
    if given:
        try:
            return _checked(config, given, f"The token in {ENV_FILE}")
        except BadToken as error:
            if not sys.stdin.isatty():
                raise
            typer.echo(str(error))
    if not sys.stdin.isatty():
        raise ConfigError("No token, and no terminal in which to ask for one: set DISCORD_TOKEN.")
    typer.echo(f"At {PORTAL}, open or make your application. Under Bot, choose Reset Token.")
    typed = typer.prompt("Paste the token (it will not be shown)", hide_input=True)
    return _checked(config, typed, "That token")


def _checked(config: Config, given: str, which: str) -> tuple[str, discord.AppInfo]:
    try:
        token = read_token(given)
    except BadToken:
        raise BadToken(f"{which} has spaces, quotes or other stray characters: copy it again.") from None
    try:
        return token, asyncio.run(_fetch(config, token))
    except discord.LoginFailure:
        raise BadToken(f"{which} was rejected by Discord: reset it in the portal, under Bot.") from None


def _announce(changes: list[str]) -> None:
    if not changes:
        typer.echo("There is nothing to change.")
        return
    typer.echo("This will:")
    _list(changes)
    if sys.stdin.isatty() and not typer.confirm("Go ahead?", default=True):
        fail("Nothing was changed.")


def _list(lines: list[str]) -> None:
    for line in lines:
        typer.echo(f"  - {line}")


@asynccontextmanager
async def _logged_in(config: Config, token: str) -> AsyncIterator[discord.Client]:
    """Without the gateway, so a bot that is serving is not disturbed, and no login of the day's is used."""
    client = discord.Client(
        intents=discord.Intents.none(),
        max_ratelimit_timeout=LONGEST_RATE_LIMIT_SECONDS,
        **client_options(config),
    )
    try:
        async with client, asyncio.timeout(LONGEST_SECONDS):
            await client.http.static_login(token)
            yield client
    except discord.RateLimited as limit:
        fail(f"Discord is limiting this bot's requests: try again in {math.ceil(limit.retry_after)} seconds.")


async def _fetch(config: Config, token: str) -> discord.AppInfo:
    async with _logged_in(config, token) as client:
        return await client.application_info()


async def _send(config: Config, token: str, edits: list[Edit]) -> None:
    """Not through `AppInfo.edit`, which cannot allow an install without giving it a default link."""
    fields = {name: value for edit in edits for name, value in edit.fields.items()}
    async with _logged_in(config, token) as client:
        try:
            await client.http.edit_application_info(reason=None, payload=fields)
        except discord.HTTPException as error:
            reason = textwrap.shorten(error.text, LONGEST_REASON).rstrip(".") or "No reason given"
            fail(f"Discord refused the changes (status {error.status}, code {error.code}): {reason}.")
    typer.echo("The application is set up.")

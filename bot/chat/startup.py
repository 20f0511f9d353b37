"""What the bot does with Discord before it serves: syncing its commands, advice on the portal, logging in."""

import asyncio
import hashlib
import logging
import textwrap
from http import HTTPStatus
from typing import Any

import discord
import orjson
from discord import app_commands
from discord.http import Route

from bot.chat.send.payload import Json
from bot.chat.slash import Translator
from bot.host import upkeep
from bot.host.core import Host

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that the portal makes for an Activity. A sync that leaves it out is refused."""
LONGEST_REASON = 400
LONGEST_WAIT_SECONDS: float = 30


PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)

TURN_SECONDS = 6  # a second to spare, for clocks that differ
# discord.py gives up on a login after a minute. Beyond this many, shards share turns.
MOST_TURNS = 8


class SyncRefused(Exception):
    """Discord did not take the commands. The message is one line with its status, code and reason."""

    def __init__(self, message: str, permanent: bool) -> None:
        super().__init__(message)
        self.permanent = permanent
        """Whether starting again would meet the same refusal."""


async def sync_commands(tree: app_commands.CommandTree[Any], host: Host) -> dict[str, int]:
    """Returns the id by which a message can make each command clickable."""
    translator = Translator()
    await tree.set_translator(translator)
    wanted = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    synced = await _bring_up_to_date(tree.client, host, wanted)
    ids = {each["name"]: int(each["id"]) for each in synced if not _is_entry_point(each)}
    leaves = [each.qualified_name for each in tree.walk_commands() if isinstance(each, app_commands.Command)]
    roots = {leaf: leaf.split()[0] for leaf in leaves}
    return {leaf: ids[root] for leaf, root in roots.items() if root in ids}


async def _bring_up_to_date(client: discord.Client, host: Host, wanted: list[Json]) -> list[Json]:
    """Returns the commands that Discord then has."""
    digest = hashlib.sha256(orjson.dumps([client.application_id, wanted])).hexdigest()
    listed = await _request(client, "GET", params={"with_localizations": "true"})
    entry_points = [each for each in listed if _is_entry_point(each)]
    names = {each["name"] for each in listed if not _is_entry_point(each)}
    if names == {each["name"] for each in wanted} and digest == await upkeep.synced_digest(host):
        return listed
    try:
        synced = await _request(client, "PUT", json=[*wanted, *entry_points])
    except SyncRefused as refusal:
        if refusal.permanent or not names:
            raise
        # Stopping would leave every table unserved, and each restart would meet the same limit.
        log.warning("%s The commands stay as they were for now.", refusal)
        return listed
    await upkeep.note_synced(host, digest)
    return synced


def _is_entry_point(command: Json) -> bool:
    return command.get("type") == ENTRY_POINT


async def _request(client: discord.Client, method: str, **options: Any) -> list[Json]:
    """Not through the tree, whose requests can neither read an Entry Point command whole nor send one."""
    route = Route(method, "/applications/{application_id}/commands", application_id=client.application_id)
    request = asyncio.create_task(client.http.request(route, **options))
    # discord.py waits out a rate limit however long it is. The request is left to finish meanwhile.
    await asyncio.wait([request], timeout=LONGEST_WAIT_SECONDS)
    if not request.done():
        reason = f"Rate limited, or silent, for more than {LONGEST_WAIT_SECONDS} seconds"
        raise _refusal(HTTPStatus.TOO_MANY_REQUESTS, 0, reason)
    try:
        commands: list[Json] = request.result()
    except discord.HTTPException as error:
        raise _refusal(error.status, error.code, error.text) from None
    return commands


def _refusal(status: int, code: int, reason: str) -> SyncRefused:
    one_line = textwrap.shorten(reason, LONGEST_REASON).rstrip(".") or "No reason given"
    passes = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    message = f"Discord refused the commands (status {status}, code {code}): {one_line}."
    return SyncRefused(message, permanent=not passes)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def advise_host(application: discord.AppInfo) -> None:
    log.info("invite the bot with %s", invite_link(application.id))
    if _installs_commands_only(application):
        log.warning(
            "the portal's install link adds the commands without the bot, which then cannot post time-outs: "
            "under Installation, add the scope `bot` to Guild Install"
        )
    if application.bot_require_code_grant:
        log.warning("that link will not work: in the portal, under Bot, turn off Requires OAuth2 Code Grant")
    if application.interactions_endpoint_url:
        log.warning(
            "Discord sends every command to the Interactions Endpoint URL, and none to this bot: "
            "clear that field in the portal, under General Information"
        )


def _installs_commands_only(application: discord.AppInfo) -> bool:
    if application.custom_install_url:
        return False
    for_servers = application.guild_integration_config
    link = (for_servers and for_servers.oauth2_install_params) or application.install_params
    return link is not None and "bot" not in link.scopes


def seconds_until_turn(shard_id: int, shard_count: int, now: float) -> float:
    """Discord takes one login in five seconds from all of a bot's processes together.

    They need not talk to each other: the wall clock is cut into turns, and each shard waits for its own.
    """
    turns = min(shard_count, MOST_TURNS)
    own_start = shard_id % turns * TURN_SECONDS
    return (own_start - now) % (turns * TURN_SECONDS)

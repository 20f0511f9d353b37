"""What the bot needs in a channel to act there with its own token. An interaction's token needs nothing."""

from discord import Permissions

from bot.playground.limits import Refused
from bot.playground.world import Channel, Json


def check_access(channel: Channel) -> None:
    if channel.server and not (channel.server.has_bot and _granted(channel).view_channel):
        raise Refused(403, 50001, "Missing Access")


def check_may_post(channel: Channel, body: Json) -> None:
    needed = Permissions(
        send_messages=channel.parent is None,
        send_messages_in_threads=channel.parent is not None,
        embed_links=bool(body.get("embeds")),
        attach_files=bool(body.get("attachments")),
    )
    if not needed.is_subset(_granted(channel)):
        raise Refused(403, 50013, "Missing Permissions")


def _granted(channel: Channel) -> Permissions:
    granted = Permissions(channel.bot_permissions)
    return Permissions.all() if granted.administrator else granted

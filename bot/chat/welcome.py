"""The one message that a server gets when it adds the bot."""

from datetime import timedelta

import discord

from bot.chat.send.outbox import Outgoing
from bot.screens.screen import Button, Screen, custom_id
from bot.texts import Texts

JUST_JOINED = timedelta(days=1)
NEEDED = discord.Permissions(view_channel=True, send_messages=True, embed_links=True)


def welcome_for(guild: discord.Guild) -> Outgoing | None:
    """In the channel for Discord's own greetings, or else the first that everyone sees and it may use."""
    me = guild.me
    if not (me and me.joined_at) or discord.utils.utcnow() - me.joined_at > JUST_JOINED:
        return None
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        is_for_chat = not channel.is_news() and channel.permissions_for(guild.default_role).view_channel
        if NEEDED.is_subset(channel.permissions_for(me)) and (is_for_chat or channel is guild.system_channel):
            t = Texts(guild.preferred_locale.value)
            play = Button(t("welcome-button"), custom_id("help", 0), "go")
            return Outgoing(channel.id, Screen(t("welcome"), t("help-title"), [[play]]), key=guild.id)
    return None

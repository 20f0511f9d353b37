"""The application's settings in Discord's developer portal that would spoil play."""

import logging

import discord

log = logging.getLogger(__name__)

# View Channel, Send Messages, Embed Links, Send Messages in Threads.
PERMISSIONS = discord.Permissions(274877926400)


def advise_host(application: discord.AppInfo) -> None:
    log.info("invite the bot with %s", discord.utils.oauth_url(application.id, permissions=PERMISSIONS))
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

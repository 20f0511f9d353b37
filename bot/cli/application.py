"""What Tapete wants of its application in the developer portal, and which of that the API can set."""

import base64
from pathlib import Path
from typing import NamedTuple

import discord

from bot.chat.send.payload import Json
from bot.chat.startup import PERMISSIONS

ICON = Path(__file__).with_name("icon.png")
DESCRIPTION = (
    "Game night, in your channel: cards, dice and board games, in English and Spanish. "
    "Type /help, tap a game, and you are playing."
)
SERVER_LINK: Json = {"scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.value}
PERSONAL_LINK: Json = {"scopes": ["applications.commands"], "permissions": 0}
PERMISSION_NAMES = {"read_messages": "view_channel"}  # where discord.py's is not the portal's


class Edit(NamedTuple):
    summary: str
    fields: Json


def wanted_edits(application: discord.AppInfo) -> list[Edit]:
    edits = _public_installs(application) if application.bot_public else _private_installs(application)
    if not application.description:
        edits.append(Edit(f'describe the application as "{DESCRIPTION}"', {"description": DESCRIPTION}))
    if not application.icon:
        encoded = base64.b64encode(ICON.read_bytes()).decode()
        edits.append(Edit("give the application Tapete's icon", {"icon": f"data:image/png;base64,{encoded}"}))
    return edits


def _public_installs(application: discord.AppInfo) -> list[Edit]:
    edits = []
    configs = application.guild_integration_config, application.user_integration_config
    links = [_as_payload(each.oauth2_install_params) for each in configs if each]
    if links != [SERVER_LINK, PERSONAL_LINK]:
        summary = f"let servers install the bot, with {_permission_names()}, and people its commands"
        installs = {
            "0": {"oauth2_install_params": SERVER_LINK},
            "1": {"oauth2_install_params": PERSONAL_LINK},
        }
        edits.append(Edit(summary, {"integration_types_config": installs}))
    # An application has Discord's link or one of its own, and the owner's choice of the second stands.
    if not application.custom_install_url and _as_payload(application.install_params) != SERVER_LINK:
        summary = "make the application's default install link add the bot, as the invite link does"
        edits.append(Edit(summary, {"install_params": SERVER_LINK}))
    return edits


def _private_installs(application: discord.AppInfo) -> list[Edit]:
    """Discord is reported to refuse a private application any default link."""
    if application.guild_integration_config and application.user_integration_config:
        return []
    summary = "allow installs for servers and for people, with no default link, since the bot is private"
    return [Edit(summary, {"integration_types_config": {"0": {}, "1": {}}})]


def _as_payload(link: discord.AppInstallParams | None) -> Json | None:
    return {"scopes": sorted(link.scopes), "permissions": link.permissions.value} if link else None


def _permission_names() -> str:
    names = [PERMISSION_NAMES.get(name, name) for name, is_asked in PERMISSIONS if is_asked]
    return ", ".join(name.replace("_", " ").title() for name in names)


def left_to_the_portal(application: discord.AppInfo) -> list[str]:
    """What would spoil play comes first."""
    notes = []
    if application.bot_require_code_grant:
        notes.append("Under Bot, turn off Requires OAuth2 Code Grant, or no invite link works.")
    if application.interactions_endpoint_url:
        notes.append(
            "Under General Information, clear Interactions Endpoint URL, or the bot receives no command."
        )
    if application.bot_public:
        notes.append(
            "Public Bot is on, so anyone can add the bot. For your own servers only, "
            "set Install Link to None under Installation, and then turn it off under Bot."
        )
    else:
        notes.append("Public Bot is off, so only you can add the bot. To let others, turn it on under Bot.")
    if not application.privacy_policy_url:
        notes.append(
            "Before hosting for other people, publish the text of /privacy policy, "
            "and give its address as Privacy Policy URL under General Information."
        )
    return notes


def personal_link(application: discord.AppInfo) -> str:
    return discord.utils.oauth_url(application.id, scopes=PERSONAL_LINK["scopes"]) + "&integration_type=1"

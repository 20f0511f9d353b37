"""The part of /house that acts on the play: closing tables, moving chips, and starting a season."""

import discord
from discord.app_commands import Range

from bot.chat.announcements import season_screen
from bot.chat.commands.house import HOUSE, require_admin
from bot.chat.confirmation import confirmation
from bot.chat.game_names import read_game, suggest_games
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command
from bot.host import admin
from bot.host.amount import parse_amount
from bot.host.season import start_season
from bot.host.wallets import read_season
from bot.screens.markup import plain
from bot.screens.screen import RED, Screen, custom_id
from bot.screens.words import name_of
from bot.typed import storable

Reason = Range[str, 1, 100]


@command(HOUSE, game=suggest_games)
async def close(interaction: Interaction, game: str | None = None) -> Screen:
    origin = require_admin(interaction)
    chosen = read_game(game, interaction.host.games) if game else None
    current, count, paid = await admin.close_tables(interaction.host, origin, chosen)
    t = interaction.shared_texts(current)
    text = t("house-closed", tables=count, chips=paid)
    return Screen(text, t("house-closed-title"), colour=RED)


async def _adjust(
    interaction: Interaction, user: discord.User, amount: str, reason: str, taking: bool
) -> Screen:
    t, origin, reason = interaction.t, require_admin(interaction), storable(reason)
    person, is_member = interaction.other(user, may_have_left=True), isinstance(user, discord.Member)
    done = await admin.adjust(
        interaction.host, origin, person, is_member, parse_amount(amount), taking, reason
    )
    details = {"name": name_of(done.person, t), "reason": plain(reason)}
    lines = [
        t("house-took" if taking else "house-granted", chips=done.chips, balance=done.balance, **details)
    ]
    if taking and not is_member:
        lines.append(t("house-off-the-rankings"))
    return Screen("\n".join(lines), private=True)


@command(HOUSE, private=True)
async def grant(interaction: Interaction, player: discord.User, amount: str, reason: Reason) -> Screen:
    return await _adjust(interaction, player, amount, reason, taking=False)


@command(HOUSE, private=True)
async def take(interaction: Interaction, player: discord.User, amount: str, reason: Reason) -> Screen:
    return await _adjust(interaction, player, amount, reason, taking=True)


@command(HOUSE, private=True)
async def season(interaction: Interaction) -> Screen:
    t = interaction.t
    current = await read_season(interaction.host, require_admin(interaction).server_id)
    warning = t("season-warning", chips=current.settings.starting_chips)
    label = t("season-button", season=current.number + 1)
    return confirmation(warning, label, custom_id("season", current.number), t)


@button("season")
async def confirm_season(interaction: Interaction, ending: int) -> Screen:
    news = await start_season(interaction.host, require_admin(interaction), ending)
    return season_screen(news, interaction.shared_texts(news.season))

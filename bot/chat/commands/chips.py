"""/chips"""

import discord
from discord.app_commands import Range

from bot.chat.interaction import Interaction
from bot.chat.leaderboards import leaderboard_text
from bot.chat.ledgers import entry_line
from bot.chat.paging import page_buttons
from bot.chat.slash import button, command, group
from bot.host import chips, rankings
from bot.host.amount import parse_amount
from bot.host.history import own_history
from bot.host.settings import CEILING
from bot.screens.markup import countdown, plain
from bot.screens.screen import GOLD, Button, Row, Screen, custom_id

CHIPS = group("chips")
LONGEST_BREAK_HOURS = 365 * 24


@command(CHIPS, private=True)
async def balance(interaction: Interaction) -> Screen:
    t, wallet = interaction.t, await chips.balance(interaction.host, interaction.origin)
    lines = [t("balance-is", chips=wallet.chips)]
    rows: list[Row] = []
    if wallet.at_tables:
        lines.append(t("balance-at-tables", chips=wallet.at_tables))
    if wallet.break_until:
        lines.append(t("break-taken", until=countdown(wallet.break_until)))
    if wallet.chips >= CEILING:
        lines.append(t("no-at-ceiling", chips=CEILING))
    elif wallet.daily_chips:
        label = t("daily-button", chips=wallet.daily_chips)
        rows = [[Button(label, custom_id("daily", wallet.daily_chips), "go")]]
    return Screen("\n".join(lines), rows=rows, private=True)


@command(CHIPS, private=True)
async def daily(interaction: Interaction) -> Screen:
    return await claim_daily(interaction)


@button("daily")
async def claim_daily(interaction: Interaction, labelled: int | None = None) -> Screen:
    claim = await chips.claim_daily(interaction.host, interaction.origin, labelled)
    text = interaction.t(
        "daily-claimed", chips=claim.chips, balance=claim.balance, until=countdown(claim.next_at)
    )
    return Screen(text, private=True, replaces=True)


@command(CHIPS)
async def give(interaction: Interaction, player: discord.User, amount: str) -> Screen:
    receiver = interaction.other(player)
    season, given = await chips.give(interaction.host, interaction.origin, receiver, parse_amount(amount))
    t = interaction.shared_texts(season)
    text = t(
        "gift-made", giver=plain(interaction.origin.person.name), receiver=plain(receiver.name), chips=given
    )
    return Screen(text, t("gift-title"), colour=GOLD)


@command(CHIPS, private=True)
async def history(interaction: Interaction) -> Screen:
    return await history_page(interaction, 0)


@button("history")
async def history_page(interaction: Interaction, number: int) -> Screen:
    t, page = interaction.t, await own_history(interaction.host, interaction.origin, number)
    lines = [entry_line(entry, t, interaction.host.games) for entry in page.items]
    text = "\n".join(lines) or t("history-empty")
    buttons = page_buttons(page, t, "history")
    return Screen(text, t("history-title", page=number + 1), [buttons], private=True, replaces=True)


@command(CHIPS)
async def top(interaction: Interaction) -> Screen:
    leaderboard = await rankings.richest(interaction.host, interaction.origin)
    t = interaction.shared_texts(leaderboard.season)
    return Screen(
        leaderboard_text(leaderboard, "top-row", t),
        t("top-title", season=leaderboard.season.number),
        colour=GOLD,
    )


@command(CHIPS, "break", private=True)
async def take_break(interaction: Interaction, hours: Range[int, 1, LONGEST_BREAK_HOURS]) -> Screen:
    until = await chips.take_break(interaction.host, interaction.origin, hours)
    return Screen(interaction.t("break-taken", until=countdown(until)), private=True)

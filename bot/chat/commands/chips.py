"""/chips, and the lines and pages of a ledger."""

from collections.abc import Mapping
from typing import Any

import discord
from discord.app_commands import Range

from bot.chat.announcements import leaderboard_text
from bot.chat.game_names import title_of
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, group
from bot.host import chips
from bot.host.amount import parse_amount
from bot.host.chips import Entry, own_history
from bot.host.core import Page
from bot.host.scores import rankings
from bot.match.context import CEILING
from bot.match.game import Game
from bot.screens.screen import GOLD, Button, Row, Screen, custom_id
from bot.screens.words import countdown, name_of, plain
from bot.texts import Texts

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


def entry_line(entry: Entry, t: Texts, games: Mapping[str, Game]) -> str:
    if entry.other:
        why = t("reason-gift-from" if entry.change > 0 else "reason-gift-to", name=name_of(entry.other, t))
    else:
        own = games[entry.game].texts(t.locale) if entry.game in games else t
        why = own(f"reason-{entry.reason}") if own.has(f"reason-{entry.reason}") else entry.reason
    if entry.game:
        why = f"{title_of(entry.game, games, t.locale)}: {why}"
    if entry.note:
        why += f" ({plain(entry.note)})"
    figures = {"chips": abs(entry.change), "balance": entry.balance}
    # A plus is for a net gain, and a table also pays back what was put in.
    if entry.game and entry.change > 0:
        return t("history-row-collected", why=why, when=countdown(entry.at), **figures)
    sign = "+" if entry.change > 0 else "−"
    return t("history-row", sign=sign, why=why, when=countdown(entry.at), **figures)


def page_buttons(page: Page[Any], t: Texts, handler: str, *arguments: int) -> list[Button]:
    """The handler gets the arguments, and then the number of the page."""
    turns = [("history-newer", -1, page.number > 0), ("history-older", 1, page.has_more)]
    return [
        Button(t(label), custom_id(handler, *arguments, page.number + step))
        for label, step, is_possible in turns
        if is_possible
    ]

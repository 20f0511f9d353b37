"""/chips"""

from collections.abc import Mapping

import discord
from discord.app_commands import Range

from bot.chat.announcements import title_of
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, group
from bot.host import chips
from bot.host.amount import parse_amount
from bot.host.settings import CEILING
from bot.match.game import Game
from bot.screens.markup import countdown, plain
from bot.screens.screen import GOLD, Button, Row, Screen, custom_id
from bot.screens.words import name_of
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
    return Screen(text, t("gift-title"), colour=GOLD, reports_a_move=True)


@command(CHIPS, private=True)
async def history(interaction: Interaction) -> Screen:
    return await history_page(interaction, 0)


@button("history")
async def history_page(interaction: Interaction, page: int) -> Screen:
    t = interaction.t
    entries, more = await chips.history(interaction.host, interaction.origin, page)
    buttons = [Button(t("history-newer"), custom_id("history", page - 1))] if page else []
    buttons += [Button(t("history-older"), custom_id("history", page + 1))] if more else []
    text = "\n".join(_entry(entry, t, interaction.host.games) for entry in entries) or t("history-empty")
    return Screen(text, t("history-title", page=page + 1), [buttons], private=True, replaces=True)


@command(CHIPS)
async def top(interaction: Interaction) -> Screen:
    season, leaders = await chips.leaders(interaction.host, interaction.origin)
    t = interaction.shared_texts(season)
    lines = [
        t("top-row", place=each.place, name=name_of(each.person, t), chips=each.score) for each in leaders
    ]
    return Screen("\n".join(lines), t("top-title", season=season.number), colour=GOLD)


@command(CHIPS, "break", private=True)
async def take_break(interaction: Interaction, hours: Range[int, 1, LONGEST_BREAK_HOURS]) -> Screen:
    until = await chips.take_break(interaction.host, interaction.origin, hours)
    return Screen(interaction.t("break-taken", until=countdown(until)), private=True)


def _entry(entry: chips.Entry, t: Texts, games: Mapping[str, Game]) -> str:
    if entry.other:
        why = t("reason-gift-from" if entry.change > 0 else "reason-gift-to", name=name_of(entry.other, t))
    else:
        own = games[entry.game].texts(t.locale) if entry.game in games else t
        why = own(f"reason-{entry.reason}") if own.has(f"reason-{entry.reason}") else entry.reason
    if entry.game:
        why = f"{title_of(entry.game, games, t.locale)}: {why}"
    if entry.note:
        why += f" ({plain(entry.note)})"
    sign = "+" if entry.change > 0 else "−"
    figures = {"chips": abs(entry.change), "balance": entry.balance}
    return t("history-row", sign=sign, why=why, when=countdown(entry.at), **figures)

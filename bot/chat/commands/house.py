"""The part of /house that acts on a server's play, and answers "why?"."""

from collections.abc import Mapping

import discord
from discord.app_commands import Range

from bot.chat.announcements import season_screen
from bot.chat.commands.chips import entry_line, page_buttons
from bot.chat.commands.settings import HOUSE as HOUSE
from bot.chat.commands.settings import log_button, require_admin, setting_text
from bot.chat.explain import confirmation
from bot.chat.game_names import read_game, suggest_games, title_of
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command
from bot.host import house
from bot.host.amount import parse_amount
from bot.host.chips import Entry, history_of
from bot.host.house import Logged, Stats, read_log, read_stats
from bot.host.season import start_season
from bot.host.wallets import read_season
from bot.match.game import Game
from bot.screens.screen import RED, Button, Menu, Row, Screen, custom_id
from bot.screens.words import channel_list, countdown, name_of, plain, timestamp
from bot.texts import Texts
from bot.typed import storable

Reason = Range[str, 1, 100]


@command(HOUSE, game=suggest_games)
async def close(interaction: Interaction, game: str | None = None) -> Screen:
    origin = require_admin(interaction)
    chosen = read_game(game, interaction.host.games) if game else None
    current, count, paid = await house.close_tables(interaction.host, origin, chosen)
    t = interaction.shared_texts(current)
    text = t("house-closed", tables=count, chips=paid)
    return Screen(text, t("house-closed-title"), colour=RED)


@command(HOUSE, private=True)
async def unseat(interaction: Interaction, player: discord.User) -> Screen:
    origin = require_admin(interaction)
    person = interaction.other(player, may_have_left=True)
    interaction.to_announce = await house.unseat(interaction.host, origin, person)
    return Screen(interaction.t("house-unseated", name=plain(person.name)), private=True)


@command(HOUSE, "test", private=True)
async def check_up(interaction: Interaction) -> Screen:
    require_admin(interaction)
    interaction.wants_a_checkup = True
    return Screen(interaction.t("checkup-begun"), private=True)


async def _adjust(
    interaction: Interaction, user: discord.User, amount: str, reason: str, taking: bool
) -> Screen:
    t, origin, reason = interaction.t, require_admin(interaction), storable(reason)
    person, is_member = interaction.other(user, may_have_left=True), isinstance(user, discord.Member)
    done = await house.adjust(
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


@command(HOUSE, private=True)
async def history(interaction: Interaction, player: discord.User) -> Screen:
    require_admin(interaction)
    return await history_page(interaction, interaction.other(player, may_have_left=True).user_id, 0)


@button("house-history")
async def history_page(interaction: Interaction, user_id: int, number: int) -> Screen:
    t, games = interaction.t, interaction.host.games
    person, page = await history_of(interaction.host, require_admin(interaction), user_id, number)
    lines = [line for entry in page.items for line in (entry_line(entry, t, games), *_cause(entry, t))]
    text = "\n".join([name_of(person, t), *(lines or [t("history-empty")])])
    rows: list[Row] = [*_hands_behind(page.items, games, t), page_buttons(page, t, "house-history", user_id)]
    return Screen(text, t("ledger-title", page=number + 1), rows, private=True, replaces=True)


def _hands_behind(entries: list[Entry], games: Mapping[str, Game], t: Texts) -> list[Row]:
    """Changes that a table made in one second share an option."""
    labels: dict[str, str] = {}
    for entry in entries:
        if entry.table_id and entry.channel_id and entry.game in games:
            figures = {"chips": abs(entry.change), "balance": entry.balance}
            title, sign = title_of(entry.game, games, t.locale), "−" if entry.change < 0 else ""
            label = t("past-entry", sign=sign, game=title, **figures)
            labels.setdefault(custom_id("past-at", entry.game, entry.table_id, entry.at), label)
    return [Menu(t("past-menu"), [Button(label, key) for key, label in labels.items()])] if labels else []


@command(HOUSE, private=True)
async def stats(interaction: Interaction) -> Screen:
    t, games = interaction.t, interaction.host.games
    found = await read_stats(interaction.host, require_admin(interaction).server_id)
    played = [
        t(
            "stats-game",
            game=title_of(each.game, games, t.locale),
            plays=each.plays,
            players=each.players,
            recent=each.plays_this_week,
            active=each.players_this_week,
        )
        for each in found.games
    ]
    parts = [played or [t("stats-no-games")], *_flows(found, games, t), [t("stats-chips", chips=found.chips)]]
    text = "\n\n".join("\n".join(part) for part in parts)
    return Screen(text, t("stats-title"), [[log_button(t)]], private=True)


@button("house-log")
async def log_page(interaction: Interaction, number: int) -> Screen:
    t = interaction.t
    page = await read_log(interaction.host, require_admin(interaction).server_id, number)
    text = "\n".join(_logged(each, interaction.host.games, t) for each in page.items) or t("history-empty")
    buttons = page_buttons(page, t, "house-log")
    return Screen(text, t("log-title", page=number + 1), [buttons], private=True, replaces=True)


def _cause(entry: Entry, t: Texts) -> list[str]:
    causes = [t("ledger-table", table=str(entry.table_id))] if entry.table_id else []
    causes += [channel_list([entry.channel_id])] if entry.channel_id else []
    causes += [t("ledger-admin", name=name_of(entry.admin, t))] if entry.admin else []
    return [f"↳ {' · '.join(causes)}"] if causes else []


def _flows(found: Stats, games: Mapping[str, Game], t: Texts) -> list[list[str]]:
    """A game stands on the side that it comes out on, all told."""
    sources, sinks = [t("stats-sources")], [t("stats-sinks")]
    for flow in found.flows:
        why = title_of(flow.game, games, t.locale) if flow.game else t(f"reason-{flow.reason}")
        if flow.paid != flow.taken:
            side = sources if flow.paid > flow.taken else sinks
            side.append(t("stats-flow", why=why, chips=abs(flow.paid - flow.taken)))
    return [side for side in (sources, sinks) if len(side) > 1]


def _logged(logged: Logged, games: Mapping[str, Game], t: Texts) -> str:
    details = dict(logged.details)
    if logged.person:
        details["name"] = name_of(logged.person, t)
    if "channel" in details:
        details["channel"] = channel_list([details["channel"]])
    if "starts" in details:
        details["starts"] = timestamp(details["starts"], "f")
    if "settings" in details:
        details["settings"] = "; ".join(
            t(f"log-setting.{name}", value=setting_text(name, value, games, t))
            for name, value in details["settings"].items()
        )
    what = t(f"log-action.{logged.action}", **details)
    return t("log-row", admin=name_of(logged.admin, t), what=what, when=countdown(logged.at))

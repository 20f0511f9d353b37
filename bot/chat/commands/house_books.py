"""The part of /house that answers "why?": any wallet's history, the server's figures, and who did what."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.chat.commands.house import HOUSE, language_name, log_button, require_admin
from bot.chat.game_names import title_of
from bot.chat.interaction import Interaction
from bot.chat.ledgers import entry_line
from bot.chat.paging import page_buttons
from bot.chat.slash import button, command
from bot.host.admin_log import Logged, read_log
from bot.host.history import Entry, history_of
from bot.host.settings import CEILING
from bot.host.stats import Stats, read_stats
from bot.match.game import Game
from bot.screens.markup import channel_list, countdown
from bot.screens.screen import Screen
from bot.screens.words import name_of, shortened
from bot.texts import Texts

MOST_CHANNELS_NAMED = 5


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
    buttons = page_buttons(page, t, "house-history", user_id)
    return Screen(text, t("ledger-title", page=number + 1), [buttons], private=True, replaces=True)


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
    if "settings" in details:
        details["settings"] = "; ".join(
            t(f"log-setting.{name}", value=_setting(value, games, t))
            for name, value in details["settings"].items()
        )
    what = t(f"log-action.{logged.action}", **details)
    return t("log-row", admin=name_of(logged.admin, t), what=what, when=countdown(logged.at))


def _setting(value: Any, games: Mapping[str, Game], t: Texts) -> int | str:
    match value:
        case bool():
            return t("choice-on" if value else "choice-off")
        case int():
            return value if value < CEILING else t("house-no-limit")
        case list():
            channels = shortened([channel_list([each]) for each in value], t, MOST_CHANNELS_NAMED)
            return " ".join(channels) or t("house-all-channels")
        case dict():
            return ", ".join(
                t("house-clock-is", game=title_of(game, games, t.locale), seconds=seconds)
                for game, seconds in value.items()
            )
    return language_name(value, t)

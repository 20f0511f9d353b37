"""/house: a server's settings, acting on its play, and answering "why?"."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

import discord
from discord.app_commands import AppCommandChannel, Choice, Range, Transform, Transformer, choices

from bot.chat.announcements import season_screen
from bot.chat.commands.chips import entry_line, page_buttons
from bot.chat.explain import confirmation
from bot.chat.game_names import read_game, suggest_games, suggest_timed_games, timed_games, title_of
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, server_group
from bot.host import house
from bot.host.amount import parse_amount, parse_chips
from bot.host.chips import Entry, history_of
from bot.host.core import Origin, Refused
from bot.host.house import Logged, Stats, read_log, read_stats
from bot.host.season import start_season
from bot.host.settings import WHOLE_SERVER, Season, ServerSettings
from bot.host.times import parse_zone, suggest_zones
from bot.host.wallets import read_season
from bot.limits import DAY
from bot.match.context import CEILING
from bot.match.game import Game
from bot.screens.screen import RED, Button, Menu, Row, Screen, custom_id
from bot.screens.words import channel_list, countdown, name_of, plain, shortened
from bot.texts import OWN, Texts
from bot.typed import storable

HOUSE = server_group("house", default_permissions=discord.Permissions(manage_guild=True))
MOST_CHANNELS = 50  # so that their list fits a message
LANGUAGES = {"server": "", "english": "en", "spanish": "es"}
LANGUAGES |= {code: code for code in OWN.languages if code not in LANGUAGES.values()}
Switch = Literal["on", "off"]

Reason = Range[str, 1, 100]

MOST_NAMED = 5
MOST_EXCEPTIONS = 25
BETTING_EXCEPTIONS = ("no_betting_in", "no_betting_for", "betting_only_for")


class ChannelId(Transformer[discord.Client]):
    """discord.py's own channel options add media channels, which Discord's schema does not allow."""

    type = discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[kind] for kind in ("text", "news", "forum", "voice", "category")]

    async def transform(self, _: discord.Interaction, channel: AppCommandChannel) -> int:
        return channel.id


def require_admin(interaction: Interaction) -> Origin:
    """Admins can hand a command's permission to anyone, so each use checks for Manage Server again."""
    if interaction.origin.direct or not interaction.is_admin:
        raise Refused("admins-only")
    return interaction.origin


async def _amend(interaction: Interaction, edit: Callable[[ServerSettings], Mapping[str, object]]) -> Screen:
    return _settings_screen(
        interaction, await house.amend(interaction.host, require_admin(interaction), edit)
    )


def _settings_screen(interaction: Interaction, current: Season) -> Screen:
    """The text gets every setting by its field's name. An exception has a line only while there is one."""
    t, settings, games = interaction.t, current.settings, interaction.host.games
    clocks = {name: game.turn_seconds for name, game in timed_games(interaction).items()}
    clocks |= {name: seconds for name, seconds in settings.clocks.items() if name in clocks}
    values = vars(settings) | {
        "clocks": clocks,
        "betting": settings.betting and interaction.host.allows_betting,
    }
    shown = {name: _setting(name, value, games, t) for name, value in values.items()}
    shown["channels"] = channel_list(settings.channels) or t("house-all-channels")  # all, unlike in the log
    exceptions = [
        t(f"house-exception.{name}", value=shown[name]) for name in BETTING_EXCEPTIONS if values[name]
    ]
    text = t("house-settings", **shown, exceptions="".join(f"\n{line}" for line in exceptions))
    buttons = [log_button(t), Button(t("night-plans-button"), custom_id("night-plans"))]
    return Screen(text, t("house-title", season=current.number), [buttons], t("house-footer"), private=True)


def log_button(t: Texts) -> Button:
    return Button(t("log-button"), custom_id("house-log", 0))


def language_name(code: str, t: Texts) -> str:
    name = next((name for name, each in LANGUAGES.items() if each == code), code)
    return t(f"choice-{name}") if t.has(f"choice-{name}") else name


@command(HOUSE, private=True)
async def show(interaction: Interaction) -> Screen:
    current = await read_season(interaction.host, require_admin(interaction).server_id)
    return _settings_screen(interaction, current)


@command(HOUSE, private=True)
async def channels(
    interaction: Interaction,
    change: Literal["add", "remove", "everywhere"],
    channel: Transform[int, ChannelId] | None = None,
) -> Screen:
    chosen = channel or interaction.origin.parent_id or interaction.origin.channel_id

    def edit(settings: ServerSettings) -> dict[str, list[int]]:
        others = [each for each in settings.channels if each != chosen]
        if change == "remove" and (chosen not in settings.channels or not others):
            raise Refused("last-channel" if chosen in settings.channels else "channel-not-listed")
        if change == "add" and len(others) >= MOST_CHANNELS:
            raise Refused("too-many-channels", most=MOST_CHANNELS)
        return {"channels": {"add": [*others, chosen], "remove": others, "everywhere": []}[change]}

    return await _amend(interaction, edit)


@command(HOUSE, private=True)
async def bets(interaction: Interaction, smallest: str | None = None, largest: str | None = None) -> Screen:
    def edit(_: ServerSettings) -> dict[str, int]:
        limits = {}
        if smallest is not None:
            limits["smallest_bet"] = parse_chips(smallest, limits={"min": 1})
        if largest is not None:
            limits["largest_bet"] = parse_chips(largest, allow_zero=True, limits={"max": CEILING}) or CEILING
        return limits

    return await _amend(interaction, edit)


@command(HOUSE, private=True)
async def chips(interaction: Interaction, starting: str | None = None, daily: str | None = None) -> Screen:
    def edit(_: ServerSettings) -> dict[str, int]:
        typed = {"starting_chips": starting, "daily_chips": daily}
        return {name: parse_chips(text, allow_zero=True) for name, text in typed.items() if text is not None}

    return await _amend(interaction, edit)


@command(HOUSE, private=True)
async def gifts(interaction: Interaction, switch: Switch) -> Screen:
    return await _amend(interaction, lambda _: {"gifts": switch == "on"})


@command(HOUSE, private=True)
async def betting(
    interaction: Interaction,
    switch: Literal["on", "off", "only"],
    channel: Transform[int, ChannelId] | None = None,
    role: discord.Role | None = None,
) -> Screen:
    is_on = switch == "on"

    def edit(settings: ServerSettings) -> dict[str, object]:
        if not interaction.host.allows_betting:
            raise Refused("betting-off-everywhere")
        if channel and role:
            raise Refused("channel-or-role")
        if switch == "only" and not role:
            raise Refused("only-needs-a-role")
        if channel:
            return {"no_betting_in": _switched(settings.no_betting_in, channel, is_on)}
        if role and role.id != interaction.origin.server_id:
            return _rules_for_a_role(settings, role.id, switch)
        if role and switch != "off":  # @everyone, which also lifts a rule whose role has been deleted
            return {"betting": True, "no_betting_for": [], "betting_only_for": 0}
        return {"betting": is_on}

    return await _amend(interaction, edit)


def _rules_for_a_role(settings: ServerSettings, role: int, switch: str) -> dict[str, object]:
    only = role if switch == "only" else 0 if settings.betting_only_for == role else settings.betting_only_for
    return {
        "no_betting_for": _switched(settings.no_betting_for, role, switch != "off"),
        "betting_only_for": only,
    }


def _switched(off: list[int], chosen: int, is_on: bool) -> list[int]:
    others = [each for each in off if each != chosen]
    if not is_on and len(others) >= MOST_EXCEPTIONS:
        raise Refused("too-many-exceptions", most=MOST_EXCEPTIONS)
    return others if is_on else [*others, chosen]


@command(HOUSE, "game", private=True, game=suggest_games)
async def switch_game(
    interaction: Interaction, game: str, switch: Switch, channel: Transform[int, ChannelId] | None = None
) -> Screen:
    def edit(settings: ServerSettings) -> dict[str, object]:
        name = read_game(game, interaction.host.games)
        off = settings.games_off.get(name, [])
        if channel and switch == "on" and WHOLE_SERVER in off:
            raise Refused("game-off-everywhere")
        switched = settings.games_off | {name: _switched(off, channel or WHOLE_SERVER, switch == "on")}
        return {"games_off": {name: places for name, places in switched.items() if places}}

    return await _amend(interaction, edit)


async def _suggest_zones(_: Interaction, typed: str) -> list[str]:
    return suggest_zones(typed)


@command(HOUSE, private=True, zone=_suggest_zones)
async def timezone(interaction: Interaction, zone: str) -> Screen:
    return await _amend(interaction, lambda _: {"timezone": parse_zone(zone)})


@command(HOUSE, private=True, game=suggest_timed_games)
async def clock(interaction: Interaction, game: str, seconds: Range[int, 15, DAY]) -> Screen:
    timed = timed_games(interaction)
    return await _amend(
        interaction, lambda settings: {"clocks": settings.clocks | {read_game(game, timed): seconds}}
    )


@command(HOUSE, private=True)
@choices(language=[Choice(name=name, value=name) for name in LANGUAGES])
async def language(interaction: Interaction, language: str) -> Screen:
    return await _amend(interaction, lambda _: {"language": LANGUAGES[language]})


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
        details["starts"] = f"<t:{details['starts']}:f>"
    if "settings" in details:
        details["settings"] = "; ".join(
            t(f"log-setting.{name}", value=_setting(name, value, games, t))
            for name, value in details["settings"].items()
        )
    what = t(f"log-action.{logged.action}", **details)
    return t("log-row", admin=name_of(logged.admin, t), what=what, when=countdown(logged.at))


def _setting(name: str, value: Any, games: Mapping[str, Game], t: Texts) -> int | str:
    match name, value:
        case "language", _:
            return language_name(value, t)
        case "timezone", _:
            return plain(value)
        case "clocks", _:
            return _clocks(value, games, t)
        case "games_off", _:
            return "".join(
                _game_off(title_of(game, games, t.locale), off, t) for game, off in value.items()
            ) or t("house-none")
        case "betting_only_for", _:
            return f"<@&{value}>" if value else t("house-none")
        case "no_betting_for", _:
            return _listed([f"<@&{role}>" for role in value], t) or t("house-none")
        case _, list():
            channels = _listed([channel_list([each]) for each in value], t)
            return channels or t("house-all-channels" if name == "channels" else "house-none")
        case _, bool():
            return t("choice-on" if value else "choice-off")
    return value if value < CEILING else t("house-no-limit")


def _clocks(clocks: Mapping[str, int], games: Mapping[str, Game], t: Texts) -> str:
    return ", ".join(
        t("house-clock-is", game=title_of(game, games, t.locale), seconds=seconds)
        for game, seconds in clocks.items()
    )


def _game_off(title: str, off: list[int], t: Texts) -> str:
    where = _listed([channel_list([each]) for each in off], t)
    return "\n" + (
        t("house-game-off", game=title)
        if WHOLE_SERVER in off
        else t("house-game-off-in", game=title, channels=where)
    )


def _listed(mentions: list[str], t: Texts) -> str:
    return " ".join(shortened(mentions, t, MOST_NAMED))

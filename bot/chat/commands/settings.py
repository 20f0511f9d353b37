"""The part of /house that shows and changes a server's settings."""

from collections.abc import Callable, Mapping
from statistics import mode
from typing import Any, Literal

import discord
from discord.app_commands import AppCommandChannel, Choice, Range, Transform, Transformer, choices

from bot.chat.game_names import read_game, suggest_games, suggest_timed_games, timed_games, title_of
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, server_group
from bot.host import house
from bot.host.amount import parse_chips
from bot.host.core import Origin, Refused
from bot.host.settings import WHOLE_SERVER, Season, ServerSettings
from bot.host.times import parse_zone, suggest_zones
from bot.host.wallets import read_season
from bot.limits import DAY
from bot.match.context import CEILING
from bot.match.game import Game
from bot.screens.screen import Button, Screen, custom_id, menus
from bot.screens.words import channel_list, plain, shortened
from bot.texts import OWN, Texts

HOUSE = server_group("house", default_permissions=discord.Permissions(manage_guild=True))
MOST_CHANNELS = 50  # so that their list fits a message
LANGUAGES = {"server": "", "english": "en", "spanish": "es"}
LANGUAGES |= {code: code for code in OWN.languages if code not in LANGUAGES.values()}
Switch = Literal["on", "off"]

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
    amended = await house.amend(interaction.host, require_admin(interaction), edit)
    return _settings_screen(interaction, amended)


def _settings_screen(interaction: Interaction, current: Season) -> Screen:
    """The text gets every setting by its field's name. An exception has a line only while there is one."""
    t, settings, games = interaction.t, current.settings, interaction.host.games
    values = vars(settings) | {"betting": settings.betting and interaction.host.allows_betting}
    shown = {name: setting_text(name, value, games, t) for name, value in values.items()}
    # These two are fuller than in the log.
    shown["channels"] = channel_list(settings.channels) or t("house-all-channels")
    shown["clocks"] = _every_clock(interaction, settings)
    exceptions = [
        t(f"house-exception.{name}", value=shown[name]) for name in BETTING_EXCEPTIONS if values[name]
    ]
    text = t("house-settings", **shown, exceptions="".join(f"\n{line}" for line in exceptions))
    cut_short = [
        Button(title, custom_id("house-list", key))
        for key, (title, mentions) in _lists(interaction, settings).items()
        if len(mentions) > MOST_NAMED
    ]
    rows = menus(cut_short, t("house-lists-menu")) if cut_short else []
    rows.append([log_button(t), Button(t("night-plans-button"), custom_id("night-plans"))])
    return Screen(text, t("house-title", season=current.number), rows, t("house-footer"), private=True)


def _every_clock(interaction: Interaction, settings: ServerSettings) -> str:
    """The games that are left at the most common clock are not named."""
    t, timed = interaction.t, timed_games(interaction)
    usual = mode(game.turn_seconds for game in timed.values())
    clocks = {name: settings.clocks.get(name, game.turn_seconds) for name, game in timed.items()}
    unusual = _clocks({name: seconds for name, seconds in clocks.items() if seconds != usual}, timed, t)
    return t("house-clocks", unusual=unusual or "none", seconds=usual)


def _lists(interaction: Interaction, settings: ServerSettings) -> dict[str, tuple[str, list[str]]]:
    """Each list of exceptions, by what its button calls it: its title and its mentions."""
    t, games = interaction.t, interaction.host.games
    lists = {
        "channels": (t("house-list.no_betting_in"), _channel_mentions(settings.no_betting_in)),
        "roles": (t("house-list.no_betting_for"), _role_mentions(settings.no_betting_for)),
    }
    for game, off in settings.games_off.items():
        if WHOLE_SERVER not in off:
            title = t("house-list.game", game=title_of(game, games, t.locale))
            lists[f"game-{game}"] = title, _channel_mentions(off)
    return lists


@button("house-list")
async def show_list(interaction: Interaction, key: str) -> Screen:
    current = await read_season(interaction.host, require_admin(interaction).server_id)
    lists = _lists(interaction, current.settings)
    if key not in lists:
        raise Refused("outdated")
    title, mentions = lists[key]
    return Screen(" ".join(mentions) or interaction.t("house-none"), title, private=True)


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
            return {"no_betting_for": [], "betting_only_for": 0}
        return {"betting": is_on}

    return await _amend(interaction, edit)


def _rules_for_a_role(settings: ServerSettings, role: int, switch: str) -> dict[str, object]:
    only = settings.betting_only_for
    if switch == "only":
        only = role
    elif switch == "on" and only == role:
        only = 0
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


def setting_text(name: str, value: Any, games: Mapping[str, Game], t: Texts) -> int | str:
    match name, value:
        case "language", _:
            return language_name(value, t)
        case "timezone", _:
            return plain(value)
        case "clocks", _:
            return _clocks(value, games, t)
        case "games_off", _:
            lines = [_game_off(title_of(game, games, t.locale), off, t) for game, off in value.items()]
            return "".join(f"\n{line}" for line in lines) or t("house-none")
        case "betting_only_for", _:
            return _role_mentions([value])[0] if value else t("house-none")
        case "no_betting_for", _:
            return _listed(_role_mentions(value), t) or t("house-none")
        case _, list():
            channels = _listed(_channel_mentions(value), t)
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
    if WHOLE_SERVER in off:
        return t("house-game-off", game=title)
    return t("house-game-off-in", game=title, channels=_listed(_channel_mentions(off), t))


def _listed(mentions: list[str], t: Texts) -> str:
    return " ".join(shortened(mentions, t, MOST_NAMED))


def _channel_mentions(channels: list[int]) -> list[str]:
    return [channel_list([channel]) for channel in channels]


def _role_mentions(roles: list[int]) -> list[str]:
    return [f"<@&{role}>" for role in roles]

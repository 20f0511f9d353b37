"""/house, and the part of it that changes the settings. house_actions.py and house_books.py add the rest."""

from collections.abc import Callable, Mapping
from typing import Literal

import discord
from discord.app_commands import AppCommandChannel, Choice, Range, Transform, Transformer, choices

from bot.chat.game_names import read_game, suggest_timed_games, timed_games
from bot.chat.interaction import Interaction
from bot.chat.slash import command, group
from bot.durations import DAY
from bot.host import admin
from bot.host.amount import parse_chips
from bot.host.core import Origin
from bot.host.refusal import Refused
from bot.host.settings import CEILING, Season, ServerSettings
from bot.host.wallets import read_season
from bot.screens.markup import channel_list
from bot.screens.screen import Button, Screen, custom_id
from bot.texts import OWN, Texts

HOUSE = group(
    "house",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=discord.app_commands.AppCommandContext(guild=True, dm_channel=False),
)
MOST_CHANNELS = 50  # so that their list fits a message
LANGUAGES = {"server": "", "english": "en", "spanish": "es"}
LANGUAGES |= {code: code for code in OWN.languages if code not in LANGUAGES.values()}
Switch = Literal["on", "off"]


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
    permissions = interaction.event.permissions
    if interaction.origin.direct or not (permissions.manage_guild or permissions.administrator):
        raise Refused("admins-only")
    return interaction.origin


async def _amend(interaction: Interaction, edit: Callable[[ServerSettings], Mapping[str, object]]) -> Screen:
    return _settings_screen(
        interaction, await admin.amend(interaction.host, require_admin(interaction), edit)
    )


def _settings_screen(interaction: Interaction, current: Season) -> Screen:
    t, settings = interaction.t, current.settings
    clocks = [
        t(
            "house-clock-is",
            game=game.texts(t.locale)("title"),
            seconds=settings.clocks.get(name, game.turn_seconds),
        )
        for name, game in interaction.host.games.items()
        if game.turn_seconds
    ]
    text = t(
        "house-settings",
        channels=channel_list(settings.channels) or t("house-all-channels"),
        smallest=settings.smallest_bet,
        largest=settings.largest_bet if settings.largest_bet < CEILING else t("house-no-limit"),
        starting=settings.starting_chips,
        daily=settings.daily_chips,
        gifts=t("choice-on" if settings.gifts else "choice-off"),
        betting=t("choice-on" if settings.betting else "choice-off"),
        clocks=", ".join(clocks),
        language=language_name(settings.language, t),
    )
    title = t("house-title", season=current.number)
    return Screen(text, title, [[log_button(t)]], t("house-footer"), private=True)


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
async def betting(interaction: Interaction, switch: Switch) -> Screen:
    return await _amend(interaction, lambda _: {"betting": switch == "on"})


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

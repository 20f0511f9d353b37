"""/night"""

from dataclasses import replace

from discord.app_commands import AppCommandContext, Range

from bot.chat.announcements import leaderboard_text, podium_screen, with_sign
from bot.chat.commands.chips import page_buttons
from bot.chat.commands.house import require_admin
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, group
from bot.host import nights
from bot.host.amount import parse_chips
from bot.host.nights import NightView
from bot.host.scores import rankings
from bot.host.scores.rankings import Winner
from bot.screens.screen import GOLD, Button, Row, Screen, custom_id
from bot.screens.words import countdown, short_name_of
from bot.texts import Texts

NIGHT = group("night", allowed_contexts=AppCommandContext(guild=True, dm_channel=False))
USUAL_HOURS = 3
LONGEST_HOURS = 72


@command(NIGHT)
async def start(
    interaction: Interaction, hours: Range[int, 1, LONGEST_HOURS] = USUAL_HOURS, prize: str | None = None
) -> Screen:
    origin = require_admin(interaction)
    chips = 0 if prize is None else parse_chips(prize, allow_zero=True)
    season, night = await nights.start(interaction.host, origin, hours, chips)
    t = interaction.shared_texts(season)
    text = "\n".join([*_end_and_prize(night, t), "", t("night-rules")])
    rows: list[Row] = [[Button(t("night-standings-button"), custom_id("night-standings"))]]
    return Screen(text, t("night-title", number=night.number), rows, colour=GOLD)


@command(NIGHT)
async def standings(interaction: Interaction) -> Screen:
    night, leaderboard = await nights.standings(interaction.host, interaction.origin)
    t = interaction.shared_texts(leaderboard.season)
    text = "\n".join(
        [*_end_and_prize(night, t), "", leaderboard_text(leaderboard, "night-row", t) or t("night-empty")]
    )
    return Screen(text, t("night-title", number=night.number), colour=GOLD)


@button("night-standings")
async def standings_in_private(interaction: Interaction) -> Screen:
    """A button is pressed often, and by many."""
    return replace(await standings(interaction), private=True)


@command(NIGHT)
async def end(interaction: Interaction) -> Screen:
    return podium_screen(await nights.end(interaction.host, require_admin(interaction)))


@command(NIGHT)
async def winners(interaction: Interaction) -> Screen:
    return await winners_page(interaction, 0)


@button("winners")
async def winners_page(interaction: Interaction, number: int) -> Screen:
    season, page = await rankings.winners(interaction.host, interaction.origin, number)
    t = interaction.shared_texts(season)
    text = "\n".join(_winner(each, t) for each in page.items) or t("winners-empty")
    return Screen(text, t("winners-title"), [page_buttons(page, t, "winners")], colour=GOLD, replaces=True)


def _end_and_prize(night: NightView, t: Texts) -> list[str]:
    lines = [t("night-ended" if night.is_over else "night-ends", until=countdown(night.ends_at))]
    return [*lines, t("night-prize", chips=night.prize)] if night.prize else lines


def _winner(winner: Winner, t: Texts) -> str:
    return t(
        f"winner-of.{winner.contest}",
        number=winner.number,
        name=short_name_of(winner.person, t),
        points=winner.score,
        net=with_sign(winner.score, t),
        when=f"<t:{winner.at}:d>",
    )

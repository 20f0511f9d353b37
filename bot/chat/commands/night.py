"""/night"""

from dataclasses import replace

from discord.app_commands import Range

from bot.chat.announcements import (
    end_and_prize,
    leaderboard_text,
    night_screen,
    plan_screen,
    podium_screen,
    with_sign,
)
from bot.chat.commands.chips import page_buttons
from bot.chat.commands.settings import require_admin
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, server_group
from bot.host import night_plans, nights
from bot.host.amount import parse_chips
from bot.host.core import Refused
from bot.host.scores import rankings
from bot.host.scores.rankings import Winner
from bot.host.times import parse_time
from bot.host.wallets import read_season
from bot.screens.screen import GOLD, Button, Row, Screen, custom_id, in_rows
from bot.screens.words import channel_list, moment, short_name_of, timestamp
from bot.texts import Texts

NIGHT = server_group("night")
USUAL_HOURS = 3
LONGEST_HOURS = 72


@command(NIGHT)
async def start(
    interaction: Interaction,
    hours: Range[int, 1, LONGEST_HOURS] = USUAL_HOURS,
    prize: str | None = None,
    starts: str | None = None,
    weekly: bool = False,
) -> Screen:
    host, origin = interaction.host, require_admin(interaction)
    chips = 0 if prize is None else parse_chips(prize, allow_zero=True)
    if starts is None and not weekly:
        season, night = await nights.start(host, origin, hours, chips)
        return night_screen(night, interaction.shared_texts(season))
    if starts is None:
        raise Refused("weekly-needs-a-time")
    starts_at, zone = await read_start(interaction, starts)
    season, plan = await night_plans.add(host, origin, starts_at, hours, chips, weekly)
    t = interaction.shared_texts(season)
    return replace(plan_screen(plan, t), footer=t("times-are-read-in", zone=zone))


async def read_start(interaction: Interaction, typed: str) -> tuple[int, str]:
    """With the zone in which it was read."""
    zone = (await read_season(interaction.host, interaction.origin.server_id)).settings.timezone
    return parse_time(typed, interaction.host.now(), zone), zone


@command(NIGHT)
async def standings(interaction: Interaction) -> Screen:
    host, origin = interaction.host, interaction.origin
    plans = await night_plans.coming(host, origin.server_id)
    try:
        night, leaderboard = await nights.standings(host, origin)
    except Refused as refused:
        if refused.reason != "no-night-yet" or not plans:
            raise
        return plan_screen(plans[0], interaction.shared_texts(await read_season(host, origin.server_id)))
    t = interaction.shared_texts(leaderboard.season)
    lines = [*end_and_prize(night, t), "", leaderboard_text(leaderboard, "night-row", t) or t("night-empty")]
    if plans and night.is_over:
        lines += ["", t("night-next", when=moment(plans[0].starts_at))]
    return Screen("\n".join(lines), t("night-title", number=night.number), colour=GOLD)


@button("night-standings")
async def standings_in_private(interaction: Interaction) -> Screen:
    """A button is pressed often, and by many."""
    return replace(await standings(interaction), private=True)


@command(NIGHT)
async def end(interaction: Interaction) -> Screen:
    host, origin = interaction.host, require_admin(interaction)
    try:
        podium = await nights.end(host, origin)
    except Refused as refused:
        if refused.reason == "no-night-to-end" and await night_plans.coming(host, origin.server_id):
            return await show_plans(interaction)
        raise
    if podium:
        return podium_screen(podium)
    return Screen(interaction.shared_texts(await read_season(host, origin.server_id))("night-waits"))


@button("night-plans")
async def show_plans(interaction: Interaction) -> Screen:
    t, plans = interaction.t, await night_plans.coming(interaction.host, require_admin(interaction).server_id)
    lines, buttons = [], []
    for number, plan in enumerate(plans, 1):
        where, when = channel_list([plan.channel_id]), moment(plan.starts_at)
        lines.append(
            t("night-plan-row", number=number, channel=where, when=when, weekly=int(bool(plan.weekly_at)))
        )
        buttons.append(
            Button(t("night-plan-off-button", number=number), custom_id("night-plan-off", plan.id))
        )
    text = "\n".join(lines) or t("night-no-plans")
    return Screen(text, t("night-plans-button"), in_rows(buttons), private=True, replaces=True)


@button("night-plan-off")
async def call_plan_off(interaction: Interaction, plan_id: int) -> Screen:
    await night_plans.call_off(interaction.host, require_admin(interaction), plan_id)
    # With no list, whose next button would come under the same thumb.
    return Screen(interaction.t("night-plan-off"), private=True, replaces=True)


@command(NIGHT)
async def league(interaction: Interaction) -> Screen:
    leaderboard = await nights.league(interaction.host, interaction.origin)
    t = interaction.shared_texts(leaderboard.season)
    text = leaderboard_text(leaderboard, "night-row", t) or t("league-empty")
    rows: list[Row] = [[Button(t("past-nights-button"), custom_id("past-nights", 0))]]
    return Screen(text, t("league-title", season=leaderboard.season.number), rows, t("league-footer"), GOLD)


@button("past-nights")
async def past_nights(interaction: Interaction, number: int) -> Screen:
    t, page = interaction.t, await nights.past(interaction.host, interaction.origin, number)
    lines = [
        t(
            "past-night-row",
            number=each.number,
            when=timestamp(each.started_at, "d"),
            players=each.players,
            regulars=each.regulars,
        )
        for each in page.items
    ]
    rows: list[Row] = [page_buttons(page, t, "past-nights")]
    return Screen(
        "\n".join(lines) or t("history-empty"), t("past-nights-button"), rows, private=True, replaces=True
    )


@command(NIGHT)
async def winners(interaction: Interaction) -> Screen:
    return await winners_page(interaction, 0)


@button("winners")
async def winners_page(interaction: Interaction, number: int) -> Screen:
    season, page = await rankings.winners(interaction.host, interaction.origin, number)
    t = interaction.shared_texts(season)
    text = "\n".join(_winner(each, t) for each in page.items) or t("winners-empty")
    return Screen(text, t("winners-title"), [page_buttons(page, t, "winners")], colour=GOLD, replaces=True)


def _winner(winner: Winner, t: Texts) -> str:
    return t(
        f"winner-of.{winner.contest}",
        number=winner.number,
        name=short_name_of(winner.person, t),
        points=winner.score,
        net=with_sign(winner.score, t),
        when=timestamp(winner.at, "d"),
    )

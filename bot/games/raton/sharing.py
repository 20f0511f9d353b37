"""Telling the channel of a solved puzzle, with neither its board nor any move."""

import asyncio

from bot.chat.interaction import Interaction
from bot.chat.slash import button
from bot.durations import DAY
from bot.games.raton import solver
from bot.games.raton.position import own_table, positions_of
from bot.host.refusal import Refused
from bot.host.wallets import read_season
from bot.screens.screen import GOLD, Button, Screen, custom_id
from bot.screens.words import name_of

NOON = DAY // 2  # of the puzzle's day, UTC, which is that same date nearly everywhere


@button("raton-share")
async def share(interaction: Interaction, table_id: int) -> Screen:
    table = await own_table(interaction, table_id)
    if "share" not in table.own.tools:
        raise Refused("outdated")
    season = await read_season(interaction.host, interaction.origin.server_id)
    season.settings.require_open(interaction.origin)
    t, facts = interaction.shared_texts(season), table.own.facts
    positions = positions_of(facts)
    _, fewest_plies = await asyncio.to_thread(solver.outcome, positions[0])
    streaks = [event.details["count"] for event in table.own.events if event.name == "streak"]
    lines = [
        t(
            "shared",
            player=name_of(table.people[int(table.own.viewer)], t),
            date=f"<t:{facts.one('match')['day'] * DAY + NOON}:D>",
            fewest=(fewest_plies + 1) // 2,
            moves=len(positions) // 2,
        ),
        t("shared-streak", count=str(streaks[0])) if streaks else t("shared-practice"),
    ]
    try_it = Button(t("button-puzzle"), custom_id("play", table.game.name, 0, 0, "puzzle"), "go")
    return Screen("\n".join(lines), t("puzzle-title"), [[try_it]], colour=GOLD)

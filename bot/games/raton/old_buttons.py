"""Buttons on the messages of release 0.1.0, which had handlers of their own for these four."""

from bot.chat.answers import Shown
from bot.chat.commands.table_buttons import ask_first, show_ranking
from bot.chat.interaction import Interaction
from bot.chat.playing import play
from bot.chat.slash import button
from bot.games.raton.position import GAME
from bot.host.request import Request
from bot.screens.screen import Screen


@button("raton-hint")
async def hint(interaction: Interaction) -> Shown:
    return await play(interaction, Request(interaction.at_game(GAME).name, "hint"))


@button("raton-puzzle")
async def puzzle(interaction: Interaction) -> Shown:
    return await play(interaction, Request(interaction.at_game(GAME).name, "puzzle"))


@button("raton-resign")
async def ask_to_resign(interaction: Interaction, table_id: int) -> Screen | Shown:
    return await ask_first(interaction, GAME, table_id, "leave")


@button("raton-top")
async def top(interaction: Interaction) -> Screen:
    return await show_ranking(interaction, GAME)

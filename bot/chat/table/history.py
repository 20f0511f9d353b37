"""History, for any game: its command, and its buttons."""

from dataclasses import replace

from bot.chat.interaction import Interaction
from bot.chat.slash import button
from bot.host.core import Refused
from bot.host.tables.history import find_history, history_at, read_history
from bot.match.history import History, HistoryKey
from bot.screens.history import history_file, history_screen
from bot.screens.screen import Screen


async def show_latest(interaction: Interaction, game: str, hand: int | None) -> Screen:
    key = await find_history(interaction.host, interaction.origin, interaction.at_game(game), hand)
    return await show_history(interaction, game, key.table_id, key.number)


@button("past")
async def show_history(
    interaction: Interaction, game: str, table_id: int, number: int = 0, page: int = 0
) -> Screen:
    history = await _read(interaction, game, table_id, number)
    return history_screen(history, page, interaction.t)


@button("past-page")
async def turn_page(
    interaction: Interaction, game: str, table_id: int, number: int, page: int, _: str = ""
) -> Screen:
    """Its last part only keeps apart two buttons that lead to one page."""
    return replace(await show_history(interaction, game, table_id, number, page), replaces=True)


@button("past-at")
async def show_history_at(interaction: Interaction, game: str, table_id: int, at: int) -> Screen:
    key = await history_at(interaction.host, table_id, at)
    return await show_history(interaction, game, table_id, key.number)


@button("past-file")
async def send_file(interaction: Interaction, game: str, table_id: int, number: int) -> Screen:
    history = await _read(interaction, game, table_id, number)
    if not history.game.history_file:
        raise Refused("outdated")
    return Screen(interaction.t("past-file-ready"), private=True, file=history_file(history))


async def _read(interaction: Interaction, game: str, table_id: int, number: int) -> History:
    key = HistoryKey(table_id, number)
    return await read_history(interaction.host, interaction.origin, interaction.at_game(game), key)

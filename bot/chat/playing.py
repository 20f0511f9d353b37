"""Playing at a table and looking at it, for any game: from a request to the table that answers it."""

from bot.chat.answers import Shown
from bot.chat.interaction import Interaction
from bot.host import tables
from bot.host.refusal import Refused
from bot.host.request import Request
from bot.match.context import JOIN, LEAVE, LOOK
from bot.match.table_view import TableView

SEATING = {JOIN: "you-joined", LEAVE: "you-left"}


async def play(interaction: Interaction, request: Request) -> Shown:
    interaction.pressed_table = request.table_id
    table = await tables.play(interaction.host, interaction.origin, request)
    is_pressed = table.table_id == request.table_id
    verb = JOIN if table.has_joined else request.verb
    if verb in SEATING and not table.public.is_finished and not table.public.is_private:
        return Shown(table, "seating", is_pressed, interaction.t(SEATING[verb]))
    return Shown(table, "move", is_pressed)


async def look(interaction: Interaction, game: str, table_id: int = 0) -> TableView | None:
    """A button's table, or else the one that the player has in this channel."""
    return await tables.look(interaction.host, interaction.origin, Request(game, LOOK, table_id=table_id))


async def show_table(interaction: Interaction, name: str) -> Shown:
    game = interaction.at_game(name)
    table = await look(interaction, name)
    if table is None and LOOK in game.commands:
        table = await tables.play(interaction.host, interaction.origin, Request(name, LOOK))
    if table is None:
        raise Refused("no-table")
    return Shown(table)

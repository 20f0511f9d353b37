"""Choosing how boards are drawn."""

from typing import Literal, get_args

from bot.chat.answers import Shown
from bot.chat.game_commands import added_to
from bot.chat.interaction import Interaction
from bot.chat.playing import look, show_table
from bot.chat.slash import button
from bot.games.raton.position import GAME, own_table
from bot.host.preferences import recall, remember
from bot.screens.screen import Screen

Style = Literal["emoji", "text", "art"]


@added_to(GAME)
async def board(interaction: Interaction, style: Style | None = None) -> Screen | Shown:
    interaction.at_game(GAME)
    if style:
        await remember(interaction.host, interaction.origin, GAME, "style", style)
        if await look(interaction, GAME) is None:
            return Screen(interaction.t("style-kept", style=interaction.t(f"choice-{style}")), private=True)
    return await show_table(interaction, GAME)


@button("raton-style")
async def next_style(interaction: Interaction, table_id: int) -> Shown:
    host, origin, styles = interaction.host, interaction.origin, get_args(Style)
    await own_table(interaction, table_id)
    [current] = await recall(host, origin, GAME, "style") or styles[:1]
    await remember(host, origin, GAME, "style", styles[(styles.index(current) + 1) % len(styles)])
    return Shown(await own_table(interaction, table_id), is_pressed=True)

"""/tables"""

from bot.chat.game_names import title_of
from bot.chat.interaction import Interaction
from bot.chat.slash import slash
from bot.host.engagements import OwnTable, engagements
from bot.screens.screen import Button, Screen, choices, custom_id
from bot.screens.table import link_to
from bot.screens.words import MOST_NAMED, Words, channel_list, shortened, timestamp
from bot.texts import Texts


async def tables(interaction: Interaction) -> Screen:
    t, games, origin = interaction.t, interaction.host.games, interaction.origin
    found = await engagements(interaction.host, origin)
    lines, buttons = [], []
    for number, own in enumerate(found.tables, 1):
        table = own.table
        lines += _lines(number, own, t)
        if table.channel_id == origin.channel_id:  # its message may be far up the chat, or deleted
            label = t("tables-show-button", number=number)
            buttons.append(Button(label, custom_id("table", table.game.name, table.table_id)))
    if found.unlisted:
        lines.append(t("and-more", count=found.unlisted))
    for entry in found.tournaments:
        title = t("tournament-title", game=title_of(entry.game, games, t.locale), number=entry.number)
        lines.append(f"{title} · {channel_list([entry.channel_id])}")
    rows = choices(buttons, t("table-button")) if buttons else []
    return Screen("\n".join(lines) or t("tables-none"), t("tables-title"), rows, t("as-of"), private=True)


def _lines(number: int, own: OwnTable, t: Texts) -> list[str]:
    table = own.table
    title = table.game.texts(t.locale)("title")
    headline = [f"[{title}]({link_to(table, table.message_id)})" if table.message_id else title]
    words = Words(t, table.people)
    if others := [words.name(player) for player in own.others]:
        headline.append(", ".join(shortened(others, t, MOST_NAMED)))
    details = [channel_list([table.channel_id])] if table.server_id else []
    if own.is_own_turn:
        details.insert(0, t("tables-your-turn", when=timestamp(own.deadline, "f" if own.is_slow else "t")))
    mark = ("▶️ " if own.is_own_turn else "") + ("🐢 " if own.is_slow else "")
    return [f"{number}\\. {mark}{' · '.join(headline)}", *([f"↳ {' · '.join(details)}"] if details else [])]


TABLES = slash("tables", "tables", tables, private=True)

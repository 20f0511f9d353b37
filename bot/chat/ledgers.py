"""A wallet's history as text, and the buttons that turn any long list's pages."""

from collections.abc import Mapping
from typing import Any

from bot.chat.announcements import title_of
from bot.host.history import Entry
from bot.host.paging import Page
from bot.match.game import Game
from bot.screens.markup import countdown, plain
from bot.screens.screen import Button, custom_id
from bot.screens.words import name_of
from bot.texts import Texts


def page_buttons(page: Page[Any], t: Texts, handler: str, *arguments: int) -> list[Button]:
    """The handler gets the arguments, and then the number of the page."""
    turns = [("history-newer", -1, page.number > 0), ("history-older", 1, page.has_more)]
    return [
        Button(t(label), custom_id(handler, *arguments, page.number + step))
        for label, step, is_possible in turns
        if is_possible
    ]


def entry_line(entry: Entry, t: Texts, games: Mapping[str, Game]) -> str:
    if entry.other:
        why = t("reason-gift-from" if entry.change > 0 else "reason-gift-to", name=name_of(entry.other, t))
    else:
        own = games[entry.game].texts(t.locale) if entry.game in games else t
        why = own(f"reason-{entry.reason}") if own.has(f"reason-{entry.reason}") else entry.reason
    if entry.game:
        why = f"{title_of(entry.game, games, t.locale)}: {why}"
    if entry.note:
        why += f" ({plain(entry.note)})"
    sign = "+" if entry.change > 0 else "−"
    figures = {"chips": abs(entry.change), "balance": entry.balance}
    return t("history-row", sign=sign, why=why, when=countdown(entry.at), **figures)

"""The buttons that turn a long list's pages."""

from typing import Any

from bot.host.paging import Page
from bot.screens.screen import Button, custom_id
from bot.texts import Texts


def page_buttons(page: Page[Any], t: Texts, handler: str, *arguments: int) -> list[Button]:
    """The handler gets the arguments, and then the number of the page."""
    turns = [("history-newer", -1, page.number > 0), ("history-older", 1, page.has_more)]
    return [
        Button(t(label), custom_id(handler, *arguments, page.number + step))
        for label, step, is_possible in turns
        if is_possible
    ]

"""A wallet's history as text."""

from collections.abc import Mapping

from bot.chat.game_names import title_of
from bot.host.history import Entry
from bot.match.game import Game
from bot.screens.markup import countdown, plain
from bot.screens.words import name_of
from bot.texts import Texts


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
    figures = {"chips": abs(entry.change), "balance": entry.balance}
    # A plus is for a net gain, and a table also pays back what was put in.
    if entry.game and entry.change > 0:
        return t("history-row-collected", why=why, when=countdown(entry.at), **figures)
    sign = "+" if entry.change > 0 else "−"
    return t("history-row", sign=sign, why=why, when=countdown(entry.at), **figures)
